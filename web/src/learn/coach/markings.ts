/** How reasons and threats are drawn on a board. */
import type { Cell, Color, Position, Reason, Threat } from "dropfour";
import type { CellMark, Markings, Outline } from "../../board/Marks";
import { otherColor } from "../../game/words";

const discAt = ({ columns }: Position, { column, row }: Cell): Color | undefined =>
  columns[column]?.discs[row];

/** A threat that is made more than this many moves ahead is drawn faintly. */
const NEAR_MOVES = 6;

/** The marks of a reason, once `step` moves of its line have led to `position`. */
export function reasonMarkings(reason: Reason, position: Position, step: number): Markings {
  const dashed: Cell[] = [];
  const marks: CellMark[] = [];
  const outlines: Outline[] = [];
  for (const { role, color, cell, line } of position.winner ? [] : reason.marks) {
    const disc = discAt(position, cell);
    if (role === "move" && !disc) dashed.push(cell);
    if (role === "key" && !disc) marks.push({ cell, color, shape: "ring" });
    if (role === "threat" && disc !== otherColor(color)) {
      marks.push({ cell, color, shape: "dot" });
      outlines.push({ cells: line, color, faint: reason.point - step > NEAR_MOVES });
    }
  }
  return { dashed, marks, outlines };
}

/** A playable threat shows "!", and a waiting one the number of its row. */
export function threatMarkings(threats: readonly Threat[]): Markings {
  const sharesCell = ({ cell, color }: Threat): boolean =>
    color === "gold" &&
    threats.some(
      (other) =>
        other.color === "red" && other.cell.column === cell.column && other.cell.row === cell.row,
    );
  return {
    marks: threats.map((threat): CellMark => {
      const { cell, color, playable } = threat;
      if (sharesCell(threat)) return { cell, color, shape: "ring" };
      return { cell, color, shape: "dot", text: playable ? "!" : `${cell.row + 1}` };
    }),
    outlines: threats.flatMap(({ lines, color, playable, diagonal }) =>
      lines.map((cells) => ({ cells, color, faint: !playable && !diagonal })),
    ),
  };
}
