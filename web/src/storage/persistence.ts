let asked = false;

/**
 * Safari erases a site's data after a week without a visit, unless it grants this. Firefox puts the
 * question to the user, so it waits until they have made something to keep.
 */
export function askToKeepData(): void {
  if (asked) return;
  asked = true;
  void navigator.storage?.persist();
}
