import type { Position, Size } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { sizeKey } from "../game/sizes";
import { cellName, columnLetter } from "../game/words";
import { Discs, type PlacedDisc } from "./Discs";
import { Face } from "./Face";
import { type Markings, Marks } from "./Marks";
import "./board.css";

/** In a won game, the discs outside the winning lines are dimmed. */
export function discsOf({ columns, lines }: Position): PlacedDisc[] {
  const winning = new Set(lines.flat().map(cellName));
  return columns.flatMap(({ discs }, column) =>
    discs.map((color, row) => {
      const dimmed = winning.size > 0 && !winning.has(cellName({ column, row }));
      return { column, row, color, dimmed };
    }),
  );
}

interface Props extends Markings {
  size: Size;
  discs: readonly PlacedDisc[];
  /** Gives the board a lane above it, from which new discs fall. */
  animated?: boolean;
  /** Drawn behind the face, with the discs. */
  inside?: ComponentChildren;
  /** A strip under the board. Its room is kept whenever this is not undefined. */
  below?: ComponentChildren;
  /** Laid over the whole board: its buttons. */
  children?: ComponentChildren;
}

/** The board as an object. It fits a `.layout-board`, and elsewhere its parent's width. */
export function Frame(props: Props): JSX.Element {
  const { size, discs, animated = false, inside, below, children } = props;
  return (
    <div class="board-room">
      <div
        class={`board ${animated ? "has-lane" : ""} ${below === undefined ? "" : "has-strip"}`}
        style={{ "--columns": size.width, "--rows": size.height }}
      >
        <div class="board-body">
          <div class="board-discs">
            {inside}
            <Discs key={sizeKey(size)} discs={discs} height={size.height} animated={animated} />
          </div>
          <Face size={size} />
          <div class="board-rows" aria-hidden="true">
            {Array.from({ length: size.height }, (_, row) => (
              <span key={row}>{row + 1}</span>
            ))}
          </div>
          <Marks
            size={size}
            outlines={props.outlines}
            dashed={props.dashed}
            marks={props.marks}
            drawing={props.drawing}
          />
        </div>
        <div class="board-base" aria-hidden="true">
          {Array.from({ length: size.width }, (_, column) => (
            <span key={column}>{columnLetter(column)}</span>
          ))}
        </div>
        {below}
        {children}
      </div>
    </div>
  );
}
