import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Default: until it is dismissed. */
  readonly seconds?: number;
}

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** A passing offer that repeats takes over the earlier one, so that one Undo restores both. */
function joined(earlier: Notice | undefined, notice: Notice): Notice {
  const { action, seconds } = notice;
  if (!earlier || !action || !seconds) return notice;
  const run = (): void => {
    earlier.action?.run();
    action.run();
  };
  return { ...notice, action: { ...action, run } };
}

export function notify(news: Notice): void {
  const earlier = notices.peek().find(({ text }) => text === news.text);
  const notice = joined(earlier, news);
  notices.value = [...notices.peek().filter((other) => other !== earlier), notice];
  if (notice.seconds) setTimeout(() => dismiss(notice), notice.seconds * 1000);
}

/** Says that something of the user's is gone, and offers the way back. */
export function offerBack(text: string, bringBack: () => void): void {
  notify({ text, action: { label: "Bring it back", run: bringBack }, seconds: 12 });
}
