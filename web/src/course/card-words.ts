/** What is said while a card is taught or asked. */
import { type CoursePlace, followCourse, type Position } from "dropfour";
import { Rating } from "ts-fsrs";
import { rules } from "../engine/rules";
import { cellName } from "../game/words";
import { upTo } from "../learn/lines";
import { counted } from "../learn/words";
import { landingCell } from "../plan/parts";
import { missWords, type PlayWords, playWords } from "../plan/play-words";
import { type Attempt, gradeOf } from "./attempt";
import { isPlan, isPlayersTurn } from "./cards";
import { daysBetween, today } from "./days";
import { hasChanged, progressOf } from "./progress";
import type { Task } from "./session";

export interface Moment {
  readonly task: Task;
  readonly attempt: Attempt;
  readonly position: Position;
  readonly place: CoursePlace;
  readonly isFinished: boolean;
  /** The card's move or rules are in sight. */
  readonly isShown: boolean;
}

/** The headline and the detail stand above the board, and the note beside it. */
type Words = PlayWords & { readonly note?: string };

const askedCells = ({ position, place }: Moment): string =>
  place.columns.map((column) => cellName(landingCell(position, column))).join(" or ");

function comeback({ card }: Task): string {
  const dueOn = progressOf(card)?.memory?.dueOn ?? today();
  const days = daysBetween(today(), dueOn);
  return days > 1 ? `It comes back in ${days} days.` : "It comes back tomorrow.";
}

function atTheEnd({ task, attempt, isShown }: Moment): Words {
  const headline = isPlan(task.card) ? "You won with the plan" : "That is the move";
  if (task.kind === "lesson") return { headline, detail: "You will be asked it soon." };
  const note = isShown ? undefined : "On to the next…";
  if (gradeOf(task, attempt) === Rating.Good) {
    return { headline: "Passed", detail: comeback(task), note };
  }
  const help = attempt.misses > 0 ? counted(attempt.misses, "wrong move") : "a peek";
  return { headline, detail: `It took ${help}, so it will be asked again.`, note };
}

function afterMiss(moment: Moment, column: number): Words {
  const { position, place, isShown } = moment;
  const detail = `Play ${askedCells(moment)} to go on.`;
  if (place.step === "first_move") {
    const note = "The course goes on only from its own move, even where another wins too.";
    return { headline: "That is not the course’s move", detail, note };
  }
  const missed = missWords(place.plan, position, place, landingCell(position, column));
  const isLitAlready = isShown && place.plan.rules?.some(({ text }) => text === missed.detail);
  return { headline: missed.headline, detail, note: isLitAlready ? undefined : missed.detail };
}

/** A question does not tell whether a move or a plan is wanted: a game would not. */
function atTheStart(moment: Moment): Words {
  const { task, position, isShown } = moment;
  const scene = position.lastDrop ? `Gold took ${cellName(position.lastDrop)}.` : "You begin.";
  if (!isShown) return { headline: "Your move", detail: scene, note: "What does the course play?" };
  const detail = hasChanged(task.card) ? `This card has changed. ${scene}` : scene;
  const cell = askedCells(moment);
  const note = "These rules win from here. On each turn, use the first that you can.";
  return isPlan(task.card)
    ? { headline: `Play ${cell}, then follow the plan`, detail, note }
    : { headline: `Play ${cell}`, detail };
}

function inThePlan({
  attempt: { game, misses },
  position,
  place: { plan },
  isShown,
}: Moment): Words {
  const step = isPlayersTurn(game) ? null : followCourse(rules, upTo(game, -1));
  const words = playWords({
    plan,
    role: "follow",
    position,
    step,
    wrong: null,
    misses,
    showsSigns: isShown,
  });
  if (isShown) return words;
  const note = "A plan wins from here. Play it out from memory.";
  // The detail of a right move would give its rule away.
  return { ...words, detail: step ? "" : words.detail, note };
}

export function wordsOf(moment: Moment): Words {
  if (moment.isFinished) return atTheEnd(moment);
  if (moment.attempt.wrong !== null) return afterMiss(moment, moment.attempt.wrong);
  return moment.place.step === "first_move" ? atTheStart(moment) : inThePlan(moment);
}
