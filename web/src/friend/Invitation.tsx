import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { copyLink } from "../ui/share";

const isOnlyHere = (url: string): boolean => /^(localhost|127\.|\[::1])/.test(new URL(url).host);

function QrCode({ url }: { url: string }): JSX.Element {
  const picture = useMemo(() => encodeURIComponent(renderSVG(url, { border: 3 })), [url]);
  return <img class="qr-code" src={`data:image/svg+xml,${picture}`} alt="The link as a QR code" />;
}

interface Props {
  title: string;
  url: string;
  /** What to say if no other device can open the link. */
  ifOnlyHere?: ComponentChildren;
}

/** A link for the friend: to scan, to copy, or to hand to a chat app. */
export function Invitation({ title, url, ifOnlyHere }: Props): JSX.Element {
  // It rejects when the user closes the sheet.
  const share = (): void => void navigator.share({ url }).catch(() => undefined);
  return (
    <section class="card invitation" aria-label={title}>
      <QrCode url={url} />
      <h2>{title}</h2>
      <input
        readOnly
        aria-label="Link for your friend"
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="button-row">
        <button type="button" class="button primary" data-once onClick={() => copyLink(url)}>
          Copy link
        </button>
        {"share" in navigator && (
          <button type="button" class="button" data-once onClick={share}>
            Share
          </button>
        )}
      </div>
      {ifOnlyHere && isOnlyHere(url) && <p class="muted">{ifOnlyHere}</p>}
    </section>
  );
}
