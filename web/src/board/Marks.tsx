import type { Cell, Color, Size } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { cellName } from "../game/words";
import { centreOf, HOLE_RADIUS, viewBoxOf } from "./Face";

export interface CellMark {
  readonly cell: Cell;
  /** A ring around the hole, a dot in it, or a cross over it. Default: only the text. */
  readonly shape?: "ring" | "dot" | "cross";
  /** Default: white. */
  readonly color?: Color;
  /** One to three characters. */
  readonly text?: string;
  readonly faint?: boolean;
}

export interface Outline {
  /** A straight run, from one end to the other. */
  readonly cells: readonly Cell[];
  /** Default: white. */
  readonly color?: Color;
  readonly faint?: boolean;
}

export interface Markings {
  readonly outlines?: readonly Outline[];
  /** Cells to play. */
  readonly dashed?: readonly Cell[];
  readonly marks?: readonly CellMark[];
  /** More SVG, in the measures of Face.tsx. It lies over the rest. */
  readonly drawing?: ComponentChildren;
}

const OUTLINE_RADIUS = 47;

const classOf = (kind: string, { color, faint }: { color?: Color; faint?: boolean }): string =>
  `${kind} ${color ?? ""} ${faint ? "faint" : ""}`;

function Capsule({ outline, size }: { outline: Outline; size: Size }): JSX.Element | null {
  const [first, last] = [outline.cells[0], outline.cells.at(-1)];
  if (!first || !last) return null;
  const [x, y] = centreOf(first, size);
  const [endX, endY] = centreOf(last, size);
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  return (
    <rect
      class={classOf("outline", outline)}
      data-cells={outline.cells.map(cellName).join(" ")}
      x={-OUTLINE_RADIUS}
      y={-OUTLINE_RADIUS}
      width={Math.hypot(endX - x, endY - y) + 2 * OUTLINE_RADIUS}
      height={2 * OUTLINE_RADIUS}
      rx={OUTLINE_RADIUS}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
    />
  );
}

function Mark({ mark, size }: { mark: CellMark; size: Size }): JSX.Element {
  return (
    <g
      class={classOf("mark", mark)}
      data-cell={cellName(mark.cell)}
      transform={`translate(${centreOf(mark.cell, size).join(" ")})`}
    >
      {mark.shape === "ring" && <circle class="ring" r={HOLE_RADIUS + 3} />}
      {mark.shape === "dot" && <circle class="dot" r={mark.text ? 26 : 9} />}
      {mark.shape === "cross" && <path class="cross" d="m-18-18 36 36m0-36-36 36" />}
      {mark.text && <text class={mark.shape === "dot" ? "on-dot" : ""}>{mark.text}</text>}
    </g>
  );
}

export function Marks(props: Markings & { size: Size }): JSX.Element {
  const { size, outlines = [], dashed = [], marks = [] } = props;
  return (
    <svg class="board-marks" viewBox={viewBoxOf(size)} aria-hidden="true">
      {marks.map((mark) => (
        <Mark key={`${cellName(mark.cell)} ${mark.shape} ${mark.color}`} mark={mark} size={size} />
      ))}
      {outlines.map((outline) => (
        <Capsule key={outline.cells.map(cellName).join()} outline={outline} size={size} />
      ))}
      {dashed.map((cell) => {
        const [x, y] = centreOf(cell, size);
        const name = cellName(cell);
        return (
          <circle
            key={name}
            class="dashed"
            data-cell={name}
            cx={x}
            cy={y}
            r={HOLE_RADIUS}
            pathLength={240}
          />
        );
      })}
      {props.drawing}
    </svg>
  );
}
