import { type Plan, position } from "dropfour";
import type { JSX } from "preact";
import { rules } from "../engine/rules";
import { cellName } from "../game/words";
import { useReason } from "../learn/coach/useReason";
import { firstCellOf } from "../plan/parts";

/** These rest on the fastest win, whose moves would clash with the course's. */
const FROM_A_LINE = ["line", "prepares_win", "wins_by_zugzwang"];

/** Where the move lies, seen from the last disc. It is the same in both mirror images. */
function cueOf(plan: Plan): string {
  const { lastDrop } = position(rules, plan.game);
  const cell = firstCellOf(plan);
  if (!cell) return "";
  const centre = (plan.game.width - 1) / 2;
  if (cell.column === lastDrop?.column) return "Answer on top.";
  if (cell.column === centre) return "Drop in the centre.";
  if (!lastDrop || lastDrop.column === centre) return `Take ${cellName(cell)}.`;
  const isSameSide = cell.column < centre === lastDrop.column < centre;
  return `Take ${cellName(cell)}, on the ${isSameSide ? "same side as" : "other side from"} their disc.`;
}

/** Something to remember a card's single move by: a cue, and the coach's reason. */
export function MoveReason({ plan }: { plan: Plan }): JSX.Element {
  const { reason } = useReason(plan.game, plan.move);
  return (
    <p class="move-reason">
      <b>{cueOf(plan)}</b> {reason && !FROM_A_LINE.includes(reason.code) && reason.text}
    </p>
  );
}
