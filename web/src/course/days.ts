import { signal } from "@preact/signals";

/** A date of the player's own calendar, such as "2026-03-14". Days compare as text. */
export type Day = string;

const DAY_MILLISECONDS = 86_400_000;

/** The day that begins at this midnight of UTC, which is where ts-fsrs counts days. */
export const dayAt = (midnight: Date): Day => midnight.toISOString().slice(0, 10);

export const daysBetween = (from: Day, to: Day): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;

const returns = signal(0);
document.addEventListener("visibilitychange", () => returns.value++);
addEventListener("focus", () => returns.value++);

/** A component that calls this is drawn again when the player comes back to a tab left open. */
export function today(): Day {
  void returns.value;
  const now = new Date();
  return dayAt(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}
