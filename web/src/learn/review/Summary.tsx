import type { Color, PlayerSummary } from "dropfour";
import type { JSX } from "preact";
import { capitalized, cellName } from "../../game/words";
import { DiscIcon } from "../../ui/controls";
import { counted, judgementTitle } from "../words";
import { COLORS } from "./players";
import type { RunningReview } from "./useReview";

interface AccuracyProps {
  color: Color;
  player: PlayerSummary;
  isYou: boolean;
  done: boolean;
}

function Accuracy(props: AccuracyProps): JSX.Element {
  const { accuracy, mistakes } = props.player;
  const detail = accuracy === null ? "nothing to keep" : counted(mistakes, "mistake");
  return (
    <li>
      <span>
        <DiscIcon color={props.color} /> {props.isYou ? "You" : capitalized(props.color)}
      </span>{" "}
      <b>{accuracy === null || !props.done ? "–" : `${accuracy}%`}</b>{" "}
      <span class="muted">{props.done ? detail : "judging…"}</span>
    </li>
  );
}

interface Props {
  review: RunningReview;
  you?: Color;
  onChoose: (count: number) => void;
}

/** Each side's accuracy, and the move that decided the game. A later move can change both. */
export function Summary({ review, you, onChoose }: Props): JSX.Element {
  const { moves, summary, done, open } = review;
  const number = (summary.decidingMove ?? -1) + 1;
  const deciding = moves[number - 1];
  return (
    <>
      <ul class="accuracies" aria-label="Accuracy" aria-busy={!done}>
        {COLORS.map((color) => (
          <Accuracy
            key={color}
            color={color}
            player={summary[color]}
            isYou={color === you}
            done={done}
          />
        ))}
      </ul>
      {done && deciding && (
        <p>
          <button type="button" class="text-button" onClick={() => onChoose(number)}>
            Move {number} decided it
          </button>
          : {deciding.player}’s {cellName(deciding.cell)}{" "}
          {judgementTitle(deciding.judgement).toLowerCase()}.
        </p>
      )}
      {done && !deciding && open === 0 && (
        <p>No move that was played threw away a win or a draw.</p>
      )}
      {done && open > 0 && (
        <p class="muted">
          {counted(open, "early move")} could not be proven in time.{" "}
          <button type="button" class="text-button" onClick={review.searchOn}>
            Search on
          </button>
        </p>
      )}
    </>
  );
}
