import type { Cell } from "dropfour";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellsOf } from "../board/Face";
import { cellName } from "../game/words";
import { colorAt, cycle, type Draft, paint } from "./draft";

const STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const PAINTS = { r: "red", g: "gold", y: "gold", delete: null, backspace: null } as const;

/** One button for each cell, and one tab stop for them all. */
export function CellButtons({ board }: { board: Draft }): JSX.Element {
  const [focused, setFocused] = useState("A1");
  const cells = cellsOf(board.size);
  const tabStop = cells.some((cell) => cellName(cell) === focused) ? focused : "A1";

  const onKeyDown = (event: KeyboardEvent, cell: Cell): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const color = PAINTS[event.key.toLowerCase() as keyof typeof PAINTS];
    if (step) {
      const name = cellName({ column: cell.column + step[0], row: cell.row + step[1] });
      document.getElementById(`cell-${name}`)?.focus();
    } else if (color !== undefined) {
      paint(cell, color);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <fieldset class="board-cells" aria-label="Board">
      {cells.map((cell) => (
        <button
          key={cellName(cell)}
          id={`cell-${cellName(cell)}`}
          type="button"
          style={{ "--column": cell.column, "--row": cell.row }}
          tabIndex={cellName(cell) === tabStop ? 0 : -1}
          aria-label={`${cellName(cell)}, ${colorAt(board, cell) ?? "empty"}`}
          onFocus={() => setFocused(cellName(cell))}
          onKeyDown={(event) => onKeyDown(event, cell)}
          onClick={() => cycle(cell)}
        />
      ))}
    </fieldset>
  );
}
