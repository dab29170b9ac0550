import type { Findings, MoveReview } from "dropfour";
import type { JSX } from "preact";
import type { Review } from "../../engine/jobs";
import { otherColor } from "../../game/words";
import { isFault } from "./lessons";

interface Props {
  moves: Review;
  findings: Findings;
  /** The cells of the board, which bound the scores. */
  cells: number;
  /** How many of the moves are on the board. */
  shown: number;
  onChoose: (count: number) => void;
}

/** Even the slowest win fills this much of its half, so that it never looks like a draw. */
const LEAST_SHARE = 0.35;

function leaderAfter({ after, player }: MoveReview): "red" | "gold" | "draw" {
  if (after === "draw") return "draw";
  return after === "win" ? player : otherColor(player);
}

function inWords(moves: Review): string {
  const leaders = moves.map((move) => move && leaderAfter(move));
  const changes = leaders.flatMap((leader, index) =>
    leader && leader !== leaders[index - 1]
      ? [`From move ${index + 1}, ${leader === "draw" ? "a draw" : leader}.`]
      : [],
  );
  return ["Who was winning.", ...changes].join(" ");
}

/** A bar for each move: up if red wins after it, down if gold does, and taller the sooner. */
export function Graph({ moves, findings, cells, shown, onChoose }: Props): JSX.Element {
  const choose = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onChoose(Math.max(1, Math.ceil(((event.clientX - left) / width) * moves.length)));
  };
  const shareOf = ({ scoreAfter }: MoveReview): number =>
    LEAST_SHARE + ((1 - LEAST_SHARE) * Math.abs(scoreAfter)) / (cells / 2);

  return (
    <div class="graph" role="img" aria-label={inWords(moves)}>
      <div class="graph-scale">
        <span>Red</span>
        <span>Draw</span>
        <span>Gold</span>
      </div>
      <div class="graph-bars" onPointerDown={choose} onPointerMove={choose}>
        {moves.map((move, index) => (
          <div
            key={index}
            class={`${isFault(findings.moves[index]) ? "mistake" : ""} ${index + 1 === shown ? "current" : ""}`}
            data-leader={move ? leaderAfter(move) : "unknown"}
            style={move ? { "--share": shareOf(move) } : undefined}
          />
        ))}
      </div>
    </div>
  );
}
