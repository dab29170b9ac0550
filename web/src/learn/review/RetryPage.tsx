import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BadLink } from "../../analyse/BadLink";
import { Link } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { type LinkedGame, readLink } from "../../game/links";
import { cellName } from "../../game/words";
import { Message } from "../../ui/Message";
import { upTo } from "../lines";
import { ExerciseView } from "../practice/ExerciseView";
import { coachLink, playerIn } from "./players";
import { useReview } from "./useReview";

function Retrying({ linked, query }: PageProps & { linked: LinkedGame }): JSX.Element {
  const you = playerIn(query);
  const { moves, done } = useReview(linked);
  const mistakes = moves.flatMap((move, index) =>
    move?.mistake && (!you || move.player === you) ? [{ ...move, number: index + 1 }] : [],
  );
  const at = mistakes.findIndex(({ number }) => number >= (Number(query.get("move")) || 0));
  const [mistake, next] = [mistakes[at], mistakes[at + 1]];
  const number = mistake?.number ?? 1;
  const start = useMemo(() => upTo(linked.game, number - 1), [linked, number]);
  const back = coachLink("review", linked, { you, move: mistake?.number });

  if (!done) {
    return (
      <main class="message" aria-busy>
        <h1 class="muted">Finding the mistakes…</h1>
      </main>
    );
  }
  if (!mistake) {
    return (
      <Message
        title="There is nothing to retry"
        text={`The review found no mistake${you ? ` by ${you}` : ""} here.`}
      >
        <Link to={back} class="button primary">
          See the review
        </Link>
      </Message>
    );
  }
  const aim = mistake.before === "win" ? "win" : "hold the draw";
  return (
    <ExerciseView
      title="Retry"
      top={
        <>
          <Link to={back}>Review</Link>{" "}
          <b>
            Mistake {at + 1} of {mistakes.length}
          </b>{" "}
          <span class="tag">Move {number}</span>
        </>
      }
      start={start}
      goal={mistake.before}
      length={0}
      brief={`In the game ${mistake.player} played ${cellName(mistake.cell)} here. Find a better move, then ${aim} against the perfect bot.`}
      next={
        next
          ? { label: "Next mistake", to: coachLink("retry", linked, { you, move: next.number }) }
          : { label: "Back to the review", to: back }
      }
    />
  );
}

/** Puts the player back before a mistake in `pos`: the first by `you`, from move `move` on. */
export function RetryPage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => readLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  return <Retrying linked={linked} query={query} />;
}
