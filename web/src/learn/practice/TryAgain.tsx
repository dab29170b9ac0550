import type { JSX } from "preact";

/** Takes back a wrong move. The board is the one in the same figure, or else the page's. */
export function TryAgain({ onClick }: { onClick: () => void }): JSX.Element {
  // The button is about to go, so a keyboard's focus moves on to the board.
  const tryAgain = ({ currentTarget, detail }: MouseEvent): void => {
    const scope = (currentTarget as Element).closest("figure, main");
    const columns = scope?.querySelectorAll<HTMLElement>(".board-columns button") ?? [];
    onClick();
    if (detail === 0) columns[Math.floor(columns.length / 2)]?.focus();
  };
  return (
    <button type="button" class="button primary" onClick={tryAgain}>
      Try again
    </button>
  );
}
