import type { JSX } from "preact";
import { dismiss, notices } from "../app/notices";
import { Icon } from "./Icon";
import "./notices.css";

/** They take room of their own, so that they cover no control. */
export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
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
