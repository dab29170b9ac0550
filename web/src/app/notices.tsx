import type { JSX } from "preact";
import { Store } from "../storage/store";
import { Icon } from "../ui/Icon";
import { useObserved } from "../ui/useObserved";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Default: until it is dismissed. */
  readonly seconds?: number;
}

const notices = new Store<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

export function notify(notice: Notice): void {
  notices.set([...notices.get().filter(({ text }) => text !== notice.text), notice]);
  if (notice.seconds) setTimeout(() => dismiss(notice), notice.seconds * 1000);
}

/** Says that something of the user's is gone, and offers the way back. */
export function offerBack(text: string, bringBack: () => void): void {
  notify({ text, action: { label: "Bring it back", run: bringBack }, seconds: 8 });
}

export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {useObserved(notices).map((notice) => (
        <div key={notice.text} class="notice">
          <span>{notice.text}</span>
          {notice.action && (
            <button
              type="button"
              class="text-button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button
            type="button"
            class="icon-button"
            aria-label="Dismiss"
            onClick={() => dismiss(notice)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
