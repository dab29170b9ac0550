import type { Plan } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../app/router";
import { useReason } from "../learn/coach/useReason";
import { continued } from "../learn/lines";
import { coachLink } from "../learn/review/players";

/** The coach's reason for a card's single move, as something to remember it by. */
export function MoveReason({ plan: { game, move } }: { plan: Plan }): JSX.Element | null {
  const { reason } = useReason(game, move);
  if (move === null) return null;
  const onlyThisMove = { game: continued(game, move), derived: 0, given: game.moves.length };
  return (
    <>
      {reason && reason.code !== "line" && <p class="move-reason">{reason.text}</p>}
      <p>
        <Link to={coachLink("review", onlyThisMove)}>See the line by which it wins</Link>
      </p>
    </>
  );
}
