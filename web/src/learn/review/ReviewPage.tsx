import { type Color, type Game, type MoveReview, position as positionOf } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BadLink } from "../../analyse/BadLink";
import { standing } from "../../analyse/Status";
import { Link, replaceQuery } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { discsInWords } from "../../board/Diagram";
import { discsOf, Frame } from "../../board/Frame";
import { rules } from "../../engine/rules";
import { type LinkedGame, linkTo, readLink } from "../../game/links";
import { capitalized, cellName } from "../../game/words";
import { BoardLayout } from "../../ui/BoardLayout";
import { DiscIcon, Segments, Tool } from "../../ui/controls";
import { Message } from "../../ui/Message";
import { useKeys } from "../../ui/useKeys";
import { Stepper } from "../coach/Stepper";
import { usePlayout } from "../coach/usePlayout";
import { useReason } from "../coach/useReason";
import { upTo } from "../lines";
import { GAMES, themeLink } from "../links";
import { counted, judgementTitle, themeTitle } from "../words";
import { Graph } from "./Graph";
import { JudgedMoves, JudgementTag } from "./JudgedMoves";
import { coachLink, moverOf, playerIn } from "./players";
import { Summary } from "./Summary";
import { useReview } from "./useReview";
import "../coach/coach.css";
import "../learn.css";
import "./review.css";

const PROSPECTS = { win: "is winning", draw: "has a draw", loss: "is losing", unknown: "is open" };

function effectOf({ judgement, player, after, mistake }: MoveReview): string {
  return `${judgementTitle(judgement)}: ${mistake ? "now " : ""}${player} ${PROSPECTS[after]}.`;
}

/** The reason for a judged move, or for the better one, and its line of play. */
function useExplanation(game: Game, shown: number, move: MoveReview | null) {
  const before = useMemo(() => upTo(game, Math.max(shown - 1, 0)), [game, shown]);
  const [betterAt, setBetterAt] = useState<number | null>(null);
  const column = move?.better ?? null;
  const better =
    column === null
      ? null
      : { column, row: positionOf(rules, before).columns[column]?.discs.length ?? 0 };
  const isBetter = better !== null && betterAt === shown;
  const { reason, text } = useReason(before, (isBetter ? better : move?.cell)?.column ?? null);
  const playout = usePlayout(before, reason, { from: 1 });
  const showBetter = (on: boolean): void => setBetterAt(on ? shown : null);
  return { better, isBetter, showBetter, text, playout };
}

function Reviewer(props: { linked: LinkedGame; you?: Color; move: number }): JSX.Element {
  const { linked, you } = props;
  const { game, derived } = linked;
  const count = game.moves.length;
  const review = useReview(linked);
  const { moves, done } = review;
  const within = (wanted: number): number => Math.min(Math.max(wanted, 0), count);
  const [shown, setShown] = useState(within(props.move));
  const choose = (wanted: number): void => setShown(within(wanted));
  useLayoutEffect(() => replaceQuery(coachLink("review", linked, { you, move: shown })), [shown]);

  const move = moves[shown - 1] ?? null;
  const { better, isBetter, showBetter, text, playout } = useExplanation(game, shown, move);
  const played = useMemo(() => positionOf(rules, upTo(game, shown)), [game, shown]);
  const position = playout?.position ?? played;
  const { marks = [], outlines = [], dashed = [] } = playout?.markings ?? {};
  const isAtPlayedMove = !isBetter && (playout?.step ?? 1) === 1;

  const mistakes = moves.flatMap((each, index) => (each?.mistake ? [index + 1] : []));
  const canRetry = moves.some((each) => each?.mistake && (!you || each.player === you));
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
  if (move) detail = played.over ? `${standing(played)}.` : effectOf(move);
  else if (shown === 0) detail = `${capitalized(game.first)} begins.`;
  else if (shown <= derived) detail = "This move was worked out from a board, not played.";
  const theme = move?.reason?.theme ?? "none";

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
          <Link to={linkTo(position.game, { derived })} class="button">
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
          dashed={better && move?.mistake && isAtPlayedMove ? [better] : dashed}
          marks={position.lastDrop ? [{ cell: position.lastDrop, shape: "ring" }, ...marks] : marks}
        >
          <p class="visually-hidden">{discsInWords(position)}</p>
        </Frame>
      }
    >
      <section class="card learn-card overview" aria-label="Overview" aria-busy={!done}>
        <Graph moves={moves} cells={game.width * game.height} shown={shown} onChoose={choose} />
        <Summary review={review} you={you} onChoose={choose} />
      </section>
      {move && (
        <section class="card learn-card move-card" aria-label="This move">
          {better ? (
            <Segments
              label="Move to explain"
              options={[
                [false, `Played: ${cellName(move.cell)}`],
                [true, `Better: ${cellName(better)}`],
              ]}
              value={isBetter}
              onChange={showBetter}
            />
          ) : (
            <JudgementTag judgement={move.judgement} />
          )}
          <p class={`reason ${playout?.reason.outcome ?? ""}`} aria-live="polite">
            {text}
          </p>
          {playout && playout.reason.play.length > 1 && <Stepper playout={playout} />}
          {move.mistake && (
            <p class="links">
              <Link to={coachLink("retry", linked, { you: move.player, move: shown })}>
                Retry this move
              </Link>
              {theme !== "none" && <Link to={themeLink(theme)}>Puzzles: {themeTitle(theme)}</Link>}
            </p>
          )}
        </section>
      )}
      <section class="card learn-card judged-card">
        <JudgedMoves game={game} moves={moves} shown={shown} onChoose={choose} />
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
  const linked = useMemo(() => readLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  if (linked.derived === linked.game.moves.length) {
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
