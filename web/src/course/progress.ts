/** What the player has learnt of each card, and when ts-fsrs wants it asked again. */
import { type CourseCard, START } from "dropfour";
import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import * as v from "valibot";
import { MovesSchema } from "../game/schemas";
import { Collection } from "../storage/collection";
import { teachesTheSame } from "./cards";
import { type Day, dayAt } from "./days";

const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => !Number.isNaN(Date.parse(day))),
);
export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const MemorySchema = v.object({
  askedOn: DaySchema,
  dueOn: DaySchema,
  stability: v.pipe(v.number(), v.gtValue(0)),
  difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
});

const ProgressSchema = v.object({
  /** The card as it was taught. */
  moves: MovesSchema,
  code: v.string(),
  taughtOn: DaySchema,
  /** Null until the card has been asked. */
  memory: v.nullable(MemorySchema),
  /** Answers on the day that it was last asked. */
  tries: CountSchema,
  /** Unaided answers, on all days. */
  passes: CountSchema,
  /** The latest answer was unaided. */
  known: v.boolean(),
});

type Memory = v.InferOutput<typeof MemorySchema>;
type Progress = v.InferOutput<typeof ProgressSchema>;

/** By the card's id. Nothing removes a record, so a card that leaves the course may come back. */
const records = new Collection<Progress>("card", {
  version: 1,
  schema: ProgressSchema,
  // An import keeps the latest answer, and never trades one for a mere lesson.
  rank: ({ memory, tries }) => (memory ? Date.parse(memory.askedOn) + tries : 0),
});

/** Undefined if the card has not been taught, or was taught with another move or plan. */
export function progressOf(card: CourseCard): Progress | undefined {
  const progress = records.get().get(card.id);
  const isCurrent =
    progress && teachesTheSame(card, { ...START, moves: progress.moves }, progress.code);
  return isCurrent ? progress : undefined;
}

export const isKnown = (card: CourseCard): boolean => progressOf(card)?.known ?? false;

/** It was taught, but by a course that had another move or plan for it. */
export const hasChanged = (card: CourseCard): boolean =>
  records.get().has(card.id) && !progressOf(card);

export function recordLesson({ id, game, code }: CourseCard, taughtOn: Day): void {
  const unasked = { memory: null, tries: 0, passes: 0, known: false };
  records.put(id, { moves: game.moves, code, taughtOn, ...unasked });
}

/** The session repeats a missed card by itself, so the scheduler deals only in days. */
const scheduler = fsrs({ learning_steps: [], relearning_steps: [] });

function remembered(memory: Memory | null, grade: Grade, day: Day): Memory {
  const before = memory && {
    state: State.Review,
    last_review: memory.askedOn,
    stability: memory.stability,
    difficulty: memory.difficulty,
  };
  const { card } = scheduler.next({ ...createEmptyCard(day), ...before }, day, grade);
  const { due, stability, difficulty } = card;
  return { askedOn: day, dueOn: dayAt(due), stability, difficulty };
}

/** Only a day's first answer is graded: a later one shows little of what will last. */
export function recordAnswer(card: CourseCard, grade: Grade, day: Day): void {
  const progress = progressOf(card);
  if (!progress) return;
  const { memory, tries, passes } = progress;
  const isRepeat = memory !== null && memory.askedOn >= day;
  const known = grade === Rating.Good;
  records.put(card.id, {
    ...progress,
    moves: card.game.moves,
    code: card.code,
    memory: isRepeat ? memory : remembered(memory, grade, day),
    tries: isRepeat ? tries + 1 : 1,
    passes: passes + Number(known),
    known,
  });
}
