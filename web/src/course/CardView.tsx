import { followCourse, type Position, position as positionOf } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { lastDropInWords } from "../analyse/Status";
import { Link } from "../app/router";
import { Board } from "../board/Board";
import { fallTo, prefersReducedMotion } from "../board/fall";
import type { Markings } from "../board/Marks";
import { rules } from "../engine/rules";
import { continued } from "../learn/lines";
import { followerMarkings, planMarkings } from "../plan/markings";
import { landingCell, type Part, partOf } from "../plan/parts";
import { BoardLayout } from "../ui/BoardLayout";
import { DiscIcon } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { type Attempt, defend, drop, peek } from "./attempt";
import { type Moment, wordsOf } from "./card-words";
import { isPlan, isPlayersTurn } from "./cards";
import { treeLink } from "./links";
import { MoveReason } from "./MoveReason";
import { PlanRules } from "./PlanRules";
import type { Task } from "./session";

interface Props {
  top: ComponentChildren;
  task: Task;
  attempt: Attempt;
  onFinished: (attempt: Attempt) => void;
  /** Given once the attempt is finished. */
  onNext?: () => void;
}

const DEFENCE_MILLISECONDS = 250;
/** A move card goes on by itself, once its verdict has been seen. */
const VERDICT_MILLISECONDS = 800;

function afterLanding({ lastDrop, game }: Position, pause: number, act: () => void): () => void {
  const falls = lastDrop && !prefersReducedMotion();
  const fall = falls ? fallTo(lastDrop.row, game.height).milliseconds : 0;
  const timer = setTimeout(act, fall + pause);
  return () => clearTimeout(timer);
}

function markingsOf(moment: Moment, lit: Part | null): Markings {
  const { task, attempt, position, place, isFinished, isShown } = moment;
  if (isFinished) return {};
  const dashed = place.columns.map((column) => landingCell(position, column));
  if (attempt.wrong !== null) {
    const rule = isShown && isPlan(task.card) && planMarkings(place.plan, position, partOf(place));
    return {
      ...rule,
      dashed,
      marks: [{ cell: landingCell(position, attempt.wrong), shape: "cross" }],
    };
  }
  if (!isShown) return {};
  if (!isPlan(task.card)) return { dashed };
  return lit === null
    ? followerMarkings(place.plan, position)
    : planMarkings(place.plan, position, lit);
}

/** One card, taught or asked. The board stays from card to card, so a line goes on like a game. */
export function CardView({ top, task, attempt, onFinished, onNext }: Props): JSX.Element {
  const { game, stamp } = attempt;
  const turn = `${stamp} ${game.moves.join("")}`;
  const position = useMemo(() => positionOf(rules, game), [turn]);
  const place = useMemo(() => followCourse(rules, game), [turn]);
  const [chosen, setChosen] = useState<Part | null>(null);
  useLayoutEffect(() => setChosen(null), [turn]);

  const hasRules = isPlan(task.card);
  const isFinished = onNext !== undefined;
  const isMissed = attempt.wrong !== null;
  const isShown = task.kind === "lesson" || attempt.peeked || (hasRules ? isFinished : isMissed);
  const moment = { task, attempt, position, place, isFinished, isShown };

  useEffect(() => {
    if (onNext) return hasRules ? undefined : afterLanding(position, VERDICT_MILLISECONDS, onNext);
    if (isPlayersTurn(game)) return undefined;
    return afterLanding(position, DEFENCE_MILLISECONDS, () => defend(task, attempt));
  }, [turn, isFinished]);

  const onDrop = (column: number): void => {
    const finished = isFinished ? undefined : drop(task, attempt, column);
    if (finished) onFinished(finished);
  };
  const onPeek = isShown || isFinished ? undefined : () => peek(task, attempt);
  useKeys({ "?": onPeek, n: onNext });

  const { headline, detail, note } = wordsOf(moment);
  const outcome = isFinished ? "solved" : isMissed ? "failed" : "";
  return (
    <BoardLayout
      title="The course"
      top={top}
      status={
        <div role="status" class={`course-status ${outcome}`}>
          <p class="status-headline">
            <span class="visually-hidden">{lastDropInWords(position)} </span>
            <span class="status-turn">
              {!outcome && <DiscIcon color="red" />} {headline}
            </span>
          </p>
          <p class="status-detail">{detail}</p>
        </div>
      }
      board={
        <Board position={position} hand="red" {...markingsOf(moment, chosen)} onDrop={onDrop} />
      }
    >
      <section class={`card learn-card course-card ${outcome}`} aria-label="Card">
        {note && <p class="course-note">{note}</p>}
        {isShown && hasRules && (
          <PlanRules
            key={stamp}
            plan={place.plan}
            lit={isMissed ? partOf(place) : chosen}
            onLight={isMissed ? undefined : setChosen}
          />
        )}
        {isShown && !hasRules && <MoveReason plan={place.plan} />}
        {isShown && !hasRules && (
          <p>
            <Link to={treeLink(continued(place.plan.game, place.plan.move ?? 0))}>
              See what follows it
            </Link>
          </p>
        )}
        {onPeek && (
          <button type="button" class="button" title="It counts as help (?)" onClick={onPeek}>
            {place.step === "first_move" ? "Show me" : "Peek at the rules"}
          </button>
        )}
        {onNext && hasRules && (
          <button type="button" class="button primary" title="Next (N)" onClick={onNext}>
            Next
          </button>
        )}
      </section>
    </BoardLayout>
  );
}
