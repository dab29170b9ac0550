import type { Position } from "dropfour";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { columnLetter } from "../game/words";
import { useKeys } from "../ui/useKeys";
import { type LiveAnalysis, spokenVerdict } from "./Verdicts";

interface Props {
  position: Position;
  analysis: LiveAnalysis | null;
  aim: number | null;
  shortcuts: boolean;
  stacking?: boolean;
  onAim: (column: number | null) => void;
  onDrop: (column: number) => void;
}

/** A finger may stray this far above or below the board before its drop is called off. */
const TOUCH_MARGIN_PIXELS = 40;

function nameOf({ position, analysis }: Props, column: number): string {
  const name = `Column ${columnLetter(column)}`;
  if (position.over) return name;
  if (!position.columns[column]?.playable) return `${name}, full`;
  return analysis ? `${name}, ${spokenVerdict(analysis, column)}` : name;
}

/** One button for each column: by mouse, by a sliding finger, by keys and by screen reader. */
export function Columns(props: Props): JSX.Element {
  const { position, aim, onAim, onDrop } = props;
  const { width } = position.game;
  const group = useRef<HTMLFieldSetElement>(null);
  const byFinger = useRef(false);
  const id = useId();

  const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll("button") ?? [])];
  const focused = (): HTMLElement | undefined =>
    buttons().find((button) => button === document.activeElement);

  const moveAim = (step: number): void => {
    const column = aim === null ? Math.floor(width / 2) : (aim + step + width) % width;
    buttons()[column]?.focus();
    onAim(column);
  };
  const keys: Record<string, () => void> = {
    arrowleft: () => moveAim(-1),
    arrowright: () => moveAim(1),
    ...(aim !== null && { enter: () => onDrop(aim) }),
  };
  for (let column = 0; column < width; column++) {
    keys[(column + 1) % 10] = keys[columnLetter(column).toLowerCase()] = () => onDrop(column);
  }
  useKeys(props.shortcuts || focused() ? keys : {});

  const columnUnder = ({ clientX, clientY }: PointerEvent): number | null => {
    const box = group.current?.getBoundingClientRect();
    if (!box || Math.max(box.top - clientY, clientY - box.bottom) > TOUCH_MARGIN_PIXELS)
      return null;
    const column = Math.floor(((clientX - box.left) / box.width) * width);
    return Math.min(Math.max(column, 0), width - 1);
  };
  // Enter presses the focused column, so the focus goes wherever the ghost disc does.
  const follow = (event: PointerEvent): void => {
    const column = columnUnder(event);
    if (column !== null && focused()) buttons()[column]?.focus({ preventScroll: true });
    onAim(column);
  };
  const leave = (): void => {
    const button = focused();
    if (button?.matches(":focus-visible")) return;
    button?.blur();
    onAim(null);
  };
  // A finger drops where it is lifted, and so makes no click. A mouse or a pen clicks.
  const release = (event: PointerEvent): void => {
    byFinger.current = event.pointerType === "touch";
    const column = byFinger.current && event.isPrimary ? columnUnder(event) : null;
    if (column !== null) onDrop(column);
  };
  const preventClick = (event: TouchEvent): void => {
    if (byFinger.current && event.cancelable) event.preventDefault();
  };

  return (
    <fieldset
      ref={group}
      class="board-columns"
      aria-label="Board"
      data-once={props.stacking ? undefined : true}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerLeave={leave}
      onTouchEnd={preventClick}
    >
      {position.columns.map(({ discs, playable }, column) => (
        <button
          key={columnLetter(column)}
          type="button"
          aria-label={nameOf(props, column)}
          aria-describedby={`${id}-${column}`}
          aria-disabled={!playable}
          onFocus={() => onAim(column)}
          onBlur={() => aim === column && onAim(null)}
          onClick={() => onDrop(column)}
        >
          <span id={`${id}-${column}`} hidden>
            {discs.length ? `From the bottom: ${discs.join(", ")}` : "Empty"}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
