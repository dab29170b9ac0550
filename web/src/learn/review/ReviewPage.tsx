import { type Color, type Finding, type MoveReview, position as positionOf } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BadLink } from "../../analyse/BadLink";
import { standing } from "../../analyse/Status";
import { Link, replaceQuery } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { discsInWords } from "../../board/Diagram";
import { discsOf, Frame } from "../../board/Frame";
import { rules } from "../../engine/rules";
import { linkTo } from "../../game/links";
import { capitalized, cellName } from "../../game/words";
import { planMarkings } from "../../plan/markings";
import { BoardLayout } from "../../ui/BoardLayout";
import { DiscIcon, Tool } from "../../ui/controls";
import { Message } from "../../ui/Message";
import { useKeys } from "../../ui/useKeys";
import { upTo } from "../lines";
import { GAMES } from "../links";
import { counted } from "../words";
import { CourseNote } from "./CourseNote";
import { Graph } from "./Graph";
import { gradeOf, JudgedMoves } from "./JudgedMoves";
import { learnerOf, lessonsFor } from "./lessons";
import { MoveCard } from "./MoveCard";
import { PlanCard } from "./PlanCard";
import {
  coachLink,
  firstPlayed,
  moverOf,
  playerIn,
  type ReviewedGame,
  readReviewLink,
} from "./players";
import { Summary } from "./Summary";
import { useExplanation } from "./useExplanation";
import { useReview } from "./useReview";
import "../coach/coach.css";
import "../learn.css";
import "./review.css";

const PROSPECTS = { win: "is winning", draw: "has a draw", loss: "is losing", unknown: "is open" };

function effectOf(move: MoveReview, finding: Finding | null): string {
  const { player, after, mistake } = move;
  return `${gradeOf(move, finding).title}: ${mistake ? "now " : ""}${player} ${PROSPECTS[after]}.`;
}

function Reviewer(props: { linked: ReviewedGame; you?: Color; move: number }): JSX.Element {
  const { linked, you } = props;
  const { game, derived } = linked;
  const count = game.moves.length;
  const review = useReview(linked);
  const { moves, findings, lessons, done } = review;
  const isOver = useMemo(() => positionOf(rules, game).over, [game]);
  const within = (wanted: number): number => Math.min(Math.max(wanted, 0), count);
  const [shown, setShown] = useState(within(props.move));
  const choose = (wanted: number): void => setShown(within(wanted));
  useLayoutEffect(() => replaceQuery(coachLink("review", linked, { you, move: shown })), [shown]);

  const move = moves[shown - 1] ?? null;
  const finding = findings.moves[shown - 1] ?? null;
  const explanation = useExplanation(game, shown, move);
  const { better, isBetter, showBetter, playout, planned } = explanation;
  const played = useMemo(() => positionOf(rules, upTo(game, shown)), [game, shown]);
  // A plan for the better move starts on the board before the one that was played.
  const position =
    planned && isBetter ? positionOf(rules, planned.plan.game) : (playout?.position ?? played);
  const markings = planned ? planMarkings(planned.plan, position) : playout?.markings;
  const { marks = [], outlines = [], dashed = [], drawing } = markings ?? {};
  const isAtPlayedMove = !isBetter && (playout?.step ?? 1) === 1;

  // The rest of the game comes along, unless the board has left it for a line of the coach's.
  const analyseLink = isAtPlayedMove
    ? linkTo(game, { derived, move: shown })
    : linkTo(position.game, { derived });

  const mistakes = lessons.map(({ number }) => number);
  const canRetry = lessonsFor(lessons, you).length > 0;
  const toNextMistake = (): void =>
    choose(mistakes.find((at) => at > shown) ?? mistakes[0] ?? shown);
  const step = (by: number) => () => setShown((now) => within(now + by));
  useKeys({
    arrowleft: step(-1),
    arrowup: step(-1),
    arrowright: step(1),
    arrowdown: step(1),
    home: step(-Infinity),
    end: step(Infinity),
    m: toNextMistake,
    b: () => showBetter(!isBetter),
  });

  const mover = moverOf(game, shown - 1);
  let detail = done
    ? "This move was not judged."
    : `Reviewing: ${counted(review.open, "move")} to go…`;
  if (move) detail = played.over ? `${standing(played)}.` : effectOf(move, finding);
  else if (shown === 0) detail = `${capitalized(game.first)} begins.`;
  else if (shown <= derived) detail = "This move was worked out from a board, not played.";
  else if (shown <= firstPlayed(linked)) detail = "This move was there before the game began.";

  return (
    <BoardLayout
      title="Review"
      top={
        <>
          {canRetry && (
            <Link to={coachLink("retry", linked, { you })} class="button primary">
              {you ? "Retry my mistakes" : "Retry the mistakes"}
            </Link>
          )}
          <Link to={analyseLink} class="button">
            Analyse
          </Link>
          <Link to={GAMES} class="button">
            My games
          </Link>
        </>
      }
      status={
        <div role="status">
          <p class="status-headline status-turn">
            {played.lastDrop && <DiscIcon color={mover} />}{" "}
            {played.lastDrop ? `Move ${shown}: ${mover} ${cellName(played.lastDrop)}` : "The start"}
          </p>
          <p class="status-detail">{detail}</p>
        </div>
      }
      board={
        <Frame
          animated
          size={game}
          discs={discsOf(position)}
          outlines={[...position.lines.map((cells) => ({ cells })), ...outlines]}
          dashed={better && finding && isAtPlayedMove && !planned ? [better] : dashed}
          drawing={drawing}
          marks={position.lastDrop ? [{ cell: position.lastDrop, shape: "ring" }, ...marks] : marks}
        >
          <p class="visually-hidden">{discsInWords(position)}</p>
        </Frame>
      }
    >
      <Summary review={review} isOver={isOver} you={you} onChoose={choose} />
      {move && (
        <MoveCard
          move={move}
          finding={finding}
          explanation={explanation}
          retryLink={coachLink("retry", linked, {
            you,
            side: learnerOf(move, finding),
            move: shown,
          })}
        />
      )}
      <CourseNote linked={linked} you={you} onChoose={choose} />
      <PlanCard game={game} review={review} you={you} />
      <section class="card learn-card judged-card">
        <Graph
          moves={moves}
          findings={findings}
          cells={game.width * game.height}
          shown={shown}
          onChoose={choose}
        />
        <JudgedMoves game={game} review={review} shown={shown} onChoose={choose} />
      </section>
      <div class="tools stepping learn-tools">
        <Tool icon="first" label="Start" shortcut="Home" disabled={!shown} onClick={step(-count)} />
        <Tool icon="back" label="Back" shortcut="←" disabled={!shown} onClick={step(-1)} />
        <Tool
          icon="forward"
          label="Forward"
          shortcut="→"
          disabled={shown === count}
          onClick={step(1)}
        />
        <Tool
          icon="search"
          label="Mistake"
          shortcut="M"
          disabled={mistakes.length === 0}
          onClick={toNextMistake}
        />
      </div>
    </BoardLayout>
  );
}

/** Reviews the game in `pos`. `move` opens it after that many moves, and `you` names the user. */
export function ReviewPage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => readReviewLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  if (firstPlayed(linked) === linked.game.moves.length) {
    return (
      <Message
        title="There are no moves to review"
        text="A review needs the moves as they were played."
      >
        <Link to={GAMES} class="button primary">
          Choose a game
        </Link>
      </Message>
    );
  }
  const move = Number.parseInt(query.get("move") ?? "", 10);
  return (
    <Reviewer linked={linked} you={playerIn(query)} move={Number.isNaN(move) ? Infinity : move} />
  );
}
