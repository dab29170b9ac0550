import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const BOARD = ".board-columns";

function shareInView(element: Element): number {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
}

/** Of the boards in view: the one with the focus, or else the first that shows the most. */
function boardForKeys(): Element | undefined {
  const inView = [...document.querySelectorAll(BOARD)].filter(shareInView);
  const focused = inView.find((board) => board.contains(document.activeElement));
  return focused ?? inView.sort((one, other) => shareInView(other) - shareInView(one))[0];
}

/** Whether the keys belong to the board in this figure, which is the one that the reader sees. */
export function useHasKeys(figure: RefObject<HTMLElement | null>): boolean {
  const [hasKeys, setHasKeys] = useState(false);
  useLayoutEffect(() => {
    const board = figure.current?.querySelector(BOARD);
    if (!board) return;
    const update = (event?: Event): void => {
      const chosen = boardForKeys();
      setHasKeys(chosen === board);
      // A board with the focus would go on taking keys from out of sight.
      if (chosen && chosen !== board && event?.type === "scroll") {
        board.querySelector<HTMLElement>(":focus")?.blur();
      }
    };
    const listening = new AbortController();
    for (const type of ["scroll", "resize", "focusin"]) {
      addEventListener(type, update, { signal: listening.signal });
    }
    update();
    return () => listening.abort();
  }, []);
  return hasKeys;
}
