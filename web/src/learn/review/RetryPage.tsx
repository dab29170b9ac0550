import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BadLink } from "../../analyse/BadLink";
import { Link } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { linkTo } from "../../game/links";
import { cellName } from "../../game/words";
import { Message } from "../../ui/Message";
import { upTo } from "../lines";
import { ExerciseView } from "../practice/ExerciseView";
import { isFault, type Lesson, lessonsFor } from "./lessons";
import { coachLink, playerIn, type ReviewedGame, readReviewLink } from "./players";
import { useReview } from "./useReview";

function briefOf({ move, finding }: Lesson): string {
  if (finding.code === "shows_win") return `Take ${move.player}’s side, and finish the game.`;
  const played = `In the game ${move.player} played ${cellName(move.cell)} here.`;
  if (finding.code === "misses_short_win") return `${played} There was a short win: play it out.`;
  if (move.before !== "loss") return `${played} Find a better move.`;
  return `${played} The game was lost already, but a better defence lasts longer.`;
}

function Retrying({ linked, query }: PageProps & { linked: ReviewedGame }): JSX.Element {
  const you = playerIn(query);
  const side = playerIn(query, "side") ?? you;
  const { lessons: all, done, open } = useReview(linked);
  const lessons = lessonsFor(all, side);
  const at = lessons.findIndex(({ number }) => number >= (Number(query.get("move")) || 0));
  const [lesson, next] = [lessons[at], lessons[at + 1]];
  const number = lesson?.number ?? 1;
  const start = useMemo(() => upTo(linked.game, number - 1), [linked, number]);
  const back = coachLink("review", linked, { you, move: lesson?.number });

  if (!done) {
    return (
      <main class="message" aria-busy>
        <h1 class="muted">Finding the mistakes…</h1>
      </main>
    );
  }
  if (!lesson) {
    const where = open ? "in the moves that it could judge" : "here";
    return (
      <Message
        title="There is nothing to retry"
        text={`The review found no mistake${side ? ` by ${side}` : ""} ${where}.`}
      >
        <Link to={back} class="button primary">
          See the review
        </Link>
      </Message>
    );
  }
  return (
    <ExerciseView
      title="Retry"
      top={
        <>
          <Link to={back}>Review</Link>{" "}
          <b>
            {isFault(lesson.finding) ? "Mistake" : "Lesson"} {at + 1} of {lessons.length}
          </b>{" "}
          <span class="tag">Move {number}</span>
        </>
      }
      start={start}
      goal={lesson.move.before}
      task={lesson.finding.code}
      brief={briefOf(lesson)}
      playOn={(game) => linkTo(game, { page: "play", derived: linked.derived })}
      next={
        next
          ? {
              label: "Next mistake",
              to: coachLink("retry", linked, { you, side, move: next.number }),
            }
          : { label: "Back to the review", to: back }
      }
    />
  );
}

/** Puts the player back before a finding in `pos`: the first for `side` or `you`, from `move` on. */
export function RetryPage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => readReviewLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  return <Retrying linked={linked} query={query} />;
}
