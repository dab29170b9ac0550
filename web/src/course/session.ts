/** What is left to do today. It follows from the stored progress, so every tab has the same. */
import type { CourseCard } from "dropfour";
import * as v from "valibot";
import { Slot } from "../storage/slot";
import { type Cards, isPlan } from "./cards";
import type { Day } from "./days";
import { CountSchema, isKnown, progressOf } from "./progress";

export interface Task {
  readonly card: CourseCard;
  /** A lesson shows the answer. A review is the day's first question on an earlier day's card. */
  readonly kind: "lesson" | "check" | "review";
}

/** Effort is counted in move cards. A day's portion takes a few minutes. */
const PLAN_EFFORT = 4;
const DAILY_NEW_EFFORT = 10;
const DAILY_REVIEW_EFFORT = 24;
/** A card that is still missed after so many tries waits for tomorrow. */
const MOST_TRIES = 3;

const effortOf = (cards: Cards): number =>
  cards.reduce((sum, card) => sum + (isPlan(card) ? PLAN_EFFORT : 1), 0);

/** The effort that had been spent on `day` when the player last asked for more. */
const portionStart = new Slot(
  "course-portion",
  {
    version: 1,
    schema: v.object({ day: v.string(), taught: CountSchema, reviewed: CountSchema }),
  },
  { day: "", taught: 0, reviewed: 0 },
);

export const taughtOn = (cards: Cards, day: Day): Cards =>
  cards.filter((card) => progressOf(card)?.taughtOn === day);

export const reviewedOn = (cards: Cards, day: Day): Cards =>
  cards.filter((card) => {
    const progress = progressOf(card);
    return progress?.memory?.askedOn === day && progress.taughtOn !== day;
  });

const triesOn = (card: CourseCard, day: Day): number => {
  const progress = progressOf(card);
  return progress?.memory && progress.memory.askedOn >= day ? progress.tries : 0;
};

/** The lessons and answers that a day has seen. */
export const tasksDoneOn = (cards: Cards, day: Day): number =>
  cards.reduce((sum, card) => sum + triesOn(card, day), taughtOn(cards, day).length);

export function isDue(card: CourseCard, day: Day): boolean {
  const memory = progressOf(card)?.memory;
  return !!memory && memory.askedOn < day && (memory.dueOn <= day || !isKnown(card));
}

export function startAnotherPortion(cards: Cards, day: Day): void {
  const [taught, reviewed] = [effortOf(taughtOn(cards, day)), effortOf(reviewedOn(cards, day))];
  portionStart.set({ day, taught, reviewed });
}

/** The first of `cards`, until the effort is spent and `mayStopAt` the next one. */
function portionOf(cards: Cards, effort: number, mayStopAt = (_: CourseCard) => true): Cards {
  let left = effort;
  const end = cards.findIndex((card) => {
    if (left <= 0 && mayStopAt(card)) return true;
    left -= effortOf([card]);
    return false;
  });
  return end < 0 ? cards : cards.slice(0, end);
}

/** Reviews come first. A line is taught up to its plan and then asked, and misses come last. */
function inOrder(cards: Cards, reviews: Cards, lessons: Cards, day: Day): Task[] {
  const unasked = cards.filter((card) => progressOf(card)?.memory === null);
  const missed = cards
    .filter((card) => !isKnown(card) && triesOn(card, day) > 0 && triesOn(card, day) < MOST_TRIES)
    .sort((one, other) => triesOn(one, day) - triesOn(other, day));
  const as = (kind: Task["kind"], some: Cards): Task[] => some.map((card) => ({ card, kind }));
  const [teaching, checking] = [as("lesson", lessons), as("check", unasked)];
  return [
    ...as("review", reviews),
    ...(unasked.some(isPlan) ? [...checking, ...teaching] : [...teaching, ...checking]),
    ...as("check", missed),
  ];
}

/** New cards wait while more reviews are due than fit in the portion. */
export function tasksOn(cards: Cards, day: Day): Task[] {
  const start = portionStart.get().day === day ? portionStart.get() : { taught: 0, reviewed: 0 };
  const reviewEffort = start.reviewed + DAILY_REVIEW_EFFORT - effortOf(reviewedOn(cards, day));
  const newEffort = start.taught + DAILY_NEW_EFFORT - effortOf(taughtOn(cards, day));
  const due = cards.filter((card) => isDue(card, day));
  const reviews = portionOf(due, reviewEffort);
  const untaught = reviews.length < due.length ? [] : cards.filter((card) => !progressOf(card));
  const beginsALine = (card: CourseCard): boolean => {
    const before = cards[cards.indexOf(card) - 1];
    return !before || isPlan(before);
  };
  return inOrder(cards, reviews, portionOf(untaught, newEffort, beginsALine), day);
}

/** For the cards of one game, out of turn. Its last card is asked even if it is not due. */
export function tasksForLine(line: Cards, day: Day): Task[] {
  const isWanted = (card: CourseCard): boolean =>
    card === line.at(-1) && isKnown(card) && triesOn(card, day) === 0;
  const reviews = line.filter((card) => isDue(card, day) || isWanted(card));
  const untaught = line.filter((card) => !progressOf(card));
  return inOrder(line, reviews, untaught, day);
}
