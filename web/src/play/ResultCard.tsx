import type { Position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../app/router";
import type { Score } from "../game/series";
import { DiscIcon } from "../ui/controls";
import { drawsInWords, type Names } from "./Scoreboard";

interface Props {
  position: Position;
  headline: string;
  /** Null if the game is not scored. */
  score: Score | null;
  names: Names;
  /** The link to the game's review. */
  review: string;
  nextLabel?: string;
  /** Without it there is no button for the next game. */
  onNext?: () => void;
}

/** Long enough that an Enter meant for a column does not start the next game. */
const FOCUS_DELAY_MILLISECONDS = 700;

/** Lies over the status and the empty lane above the board, so it hides no cell. */
export function ResultCard({
  position,
  headline,
  score,
  names,
  review,
  nextLabel = score ? "Next game" : "Try again",
  onNext,
}: Props): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      const focused = document.activeElement;
      if (focused === document.body || focused?.closest(".board")) next.current?.focus();
    }, FOCUS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section class={`card result-card ${position.winner ?? ""}`} aria-label="Result">
      {position.winner && <DiscIcon color={position.winner} />}
      <div class="result-text">
        <h2>{headline}</h2>
        <p id="result-score">
          {score ? `${names.red} ${score.red} – ${score.gold} ${names.gold}` : "Not scored"}
          {score && score.draw > 0 && `, ${drawsInWords(score.draw).replace(" ", "\u00a0")}`}
        </p>
      </div>
      <Link to={review} class="button">
        Review
      </Link>
      {onNext && (
        <button
          ref={next}
          type="button"
          class="button primary"
          aria-describedby="result-score"
          onClick={onNext}
        >
          {nextLabel}
        </button>
      )}
    </section>
  );
}
