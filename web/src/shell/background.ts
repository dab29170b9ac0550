/** What goes on beside the game: the theme, the book, the offline copy, word of storage trouble. */
import { effect, signal } from "@preact/signals";
import { notify } from "../app/notices";
import { loadBooks } from "../engine/books";
import { settings } from "../game/settings";
import { namesFrom, storageTrouble } from "../storage/texts";

/** Whether the whole site is stored on the device. */
export const isOfflineReady = signal(Boolean(navigator.serviceWorker?.controller));

export function followSettingsAndStorage(): void {
  effect(() => {
    document.documentElement.dataset.theme = settings.get().theme;
  });
  storageTrouble.subscribe((trouble) => {
    if (trouble === "unsaved") {
      notify({ text: "Storage is full or blocked, so this visit will not be saved.", seconds: 10 });
    } else if (trouble === "set-aside") {
      notify({ text: "Some saved data could not be read, and was set aside.", seconds: 10 });
    }
  });
}

/** A friend may have moved, or resigned, since the last visit. */
export function catchUpWithFriends(): void {
  if (namesFrom("friend.").length === 0) return;
  import("../friend/catch-up").then((m) => m.announceTurns()).catch(console.warn);
}

async function installOfflineCopy(): Promise<void> {
  const { registerSW } = await import("virtual:pwa-register");
  const update = registerSW({
    immediate: true,
    onOfflineReady() {
      isOfflineReady.value = true;
      notify({ text: "dropfour is ready offline.", seconds: 5 });
    },
    onNeedRefresh() {
      // The old files go when any tab accepts. The library reloads no tab on its first visit.
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      notify({ text: "A new version is ready.", action: { label: "Reload", run: update } });
    },
    // Left to itself, the browser looks for a release at a time of its own choosing.
    onRegisteredSW: (_, copy) => copy?.active && copy.update().catch(console.warn),
  });
}

/** The offline copy comes last: it must not slow the book, and must not keep a damaged one. */
export async function fetchTheRest(cache?: RequestCache): Promise<void> {
  try {
    await loadBooks(cache);
  } catch (error) {
    console.warn(error);
    notify({
      text: "The opening book could not be loaded. Without it, early verdicts are slow and the bot is not perfect.",
      action: { label: "Retry", run: () => fetchTheRest("reload") },
    });
    // An installed copy still has to look for a release that mends it.
    if (!navigator.serviceWorker?.controller) return;
  }
  await installOfflineCopy().catch(console.warn);
}
