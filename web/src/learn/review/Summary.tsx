import type { Color } from "dropfour";
import type { JSX } from "preact";
import { capitalized, cellName } from "../../game/words";
import { DiscIcon } from "../../ui/controls";
import { counted, judgementTitle } from "../words";
import { isSlip } from "./lessons";
import { COLORS } from "./players";
import type { RunningReview } from "./useReview";

interface Props {
  review: RunningReview;
  isOver: boolean;
  you?: Color;
  onChoose: (count: number) => void;
}

function faultsOf({ summary, lessons, open }: RunningReview, color: Color): string {
  const { accuracy, mistakes } = summary[color];
  const slips = lessons.filter(
    ({ move, finding }) => move.player === color && isSlip(move, finding),
  );
  const counts = [
    accuracy === null && !open ? "no chances" : counted(mistakes, "mistake"),
    ...(slips.length ? [counted(slips.length, "slip")] : []),
  ];
  return counts.join(", ") + (open ? " so far" : "");
}

function Accuracy({ review, you, color }: Props & { color: Color }): JSX.Element {
  const { accuracy } = review.summary[color];
  const isFinal = review.done && review.open === 0;
  return (
    <li>
      <span>
        <DiscIcon color={color} /> {color === you ? "You" : capitalized(color)}
      </span>{" "}
      <b>{isFinal && accuracy !== null ? `${accuracy}%` : "–"}</b>{" "}
      <span class="muted">{review.done ? faultsOf(review, color) : "judging…"}</span>
    </li>
  );
}

/** The move that decided the game; or, if none did, the one to learn from. */
function Turning({ review, isOver, you, onChoose }: Props): JSX.Element | null {
  const { summary, findings, lessons, open } = review;
  const index = summary.decidingMove ?? findings.lessonMove;
  const lesson = lessons.find(({ number }) => number - 1 === index);
  if (!lesson) return open ? null : <p>No move that was played threw away a win or a draw.</p>;
  const { number, move, finding } = lesson;
  const link = (text: string): JSX.Element => (
    <button type="button" class="text-button" onClick={() => onChoose(number)}>
      {text}
    </button>
  );
  const loser = findings.lostFromStart;
  if (loser) {
    return (
      <p>
        {loser === you ? "You were" : `${capitalized(loser)} was`} lost from the start, against best
        play. {link(`Learn from move ${number}`)}: {finding.text}
      </p>
    );
  }
  return (
    <p>
      {link(`Move ${number} ${isOver ? "decided it" : "was the last mistake"}`)}: {move.player}’s{" "}
      {cellName(move.cell)} {judgementTitle(move.judgement).toLowerCase()}.
    </p>
  );
}

/** What decided the game, and each side's accuracy. It claims only what no later work can change. */
export function Summary(props: Props): JSX.Element {
  const { done, open, searchOn, stop } = props.review;
  return (
    <section class="card learn-card overview" aria-label="Overview" aria-busy={!done}>
      {done ? <Turning {...props} /> : <p class="muted">Reviewing the game…</p>}
      <ul class="accuracies" aria-label="Accuracy" aria-busy={!done}>
        {COLORS.map((color) => (
          <Accuracy key={color} color={color} {...props} />
        ))}
      </ul>
      {(done || stop) && open > 0 && (
        <p class="muted">
          This review is partial: {counted(open, "early move")}{" "}
          {stop ? "to go, which may take very long" : "could not be proven in time"}.{" "}
          <button type="button" class="text-button" data-once onClick={stop ?? searchOn}>
            {stop ? "Stop" : "Search on"}
          </button>
        </p>
      )}
    </section>
  );
}
