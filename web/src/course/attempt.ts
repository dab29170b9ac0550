/** A task under way. Each drop is stored, so that a reload neither loses it nor forgives it. */
import { batch } from "@preact/signals";
import { followCourse, type Plan, planDefence, position } from "dropfour";
import { type Grade, Rating } from "ts-fsrs";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { GameSchema } from "../game/schemas";
import { continued, randomSeed } from "../learn/lines";
import { Collection } from "../storage/collection";
import { refresh } from "../storage/texts";
import { imageOf, isPlan, isPlayersTurn } from "./cards";
import { today } from "./days";
import { CountSchema, progressOf, recordAnswer, recordLesson } from "./progress";
import type { Task } from "./session";

const AttemptSchema = v.object({
  /** Names the card's content and progress when the task was set. */
  stamp: v.string(),
  /** From the empty board. Wrong moves are not in it. */
  game: GameSchema,
  /** The column that was tried in vain on this turn. */
  wrong: v.nullable(CountSchema),
  misses: CountSchema,
  peeked: v.boolean(),
  /** Varies the defence. It is drawn at the first drop, so that every tab has the same. */
  seed: CountSchema,
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;

const attempts = new Collection<Attempt>("card-attempt", { version: 1, schema: AttemptSchema });

function stampOf({ card }: Task): string {
  const progress = progressOf(card);
  const answers = progress ? `${progress.memory?.askedOn ?? "taught"} ${progress.tries}` : "new";
  return `${card.game.moves.join("")} ${card.code} ${answers}`;
}

export const isUnderWay = (task: Task): boolean =>
  attempts.get().get(task.card.id)?.stamp === stampOf(task);

/** Each pass turns the card over, so that it is passed in both mirror images by turns. */
const planOf = ({ card }: Task): Plan => imageOf(card, (progressOf(card)?.passes ?? 0) % 2 === 1);

export function attemptAt(task: Task): Attempt {
  const stored = attempts.get().get(task.card.id);
  const stamp = stampOf(task);
  if (stored?.stamp === stamp) return stored;
  return { stamp, game: planOf(task).game, wrong: null, misses: 0, peeked: false, seed: 0 };
}

/** A peek at a plan still leaves its rules to be applied, but a peek at a move is the answer. */
export function gradeOf({ card }: Task, { misses, peeked }: Attempt): Grade {
  if (misses > 0) return Rating.Again;
  if (!peeked) return Rating.Good;
  return isPlan(card) ? Rating.Hard : Rating.Again;
}

/** False if another tab, or an earlier press, has got in first. */
function isStillAt(task: Task, seen: Attempt): boolean {
  refresh("card");
  refresh("card-attempt");
  const now = attemptAt(task);
  return now.stamp === seen.stamp && now.game.moves.join() === seen.game.moves.join();
}

function update(task: Task, changes: Partial<Attempt>): void {
  const attempt = attemptAt(task);
  attempts.put(task.card.id, { ...attempt, seed: attempt.seed || randomSeed(), ...changes });
}

export function peek(task: Task, seen: Attempt): void {
  if (isStillAt(task, seen)) update(task, { peeked: true });
}

/** Returns the attempt if this drop has finished it, and so been recorded as progress. */
export function drop(task: Task, seen: Attempt, column: number): Attempt | undefined {
  const isPlayable =
    isPlayersTurn(seen.game) && position(rules, seen.game).columns[column]?.playable;
  if (!isPlayable || !isStillAt(task, seen)) return undefined;
  const attempt = attemptAt(task);
  const game = continued(attempt.game, column);
  if (followCourse(rules, game).leftAt !== null) {
    update(task, { wrong: column, misses: attempt.misses + Number(attempt.wrong === null) });
    return undefined;
  }
  if (isPlan(task.card) && !position(rules, game).over) {
    update(task, { game, wrong: null });
    return undefined;
  }
  batch(() => {
    if (task.kind === "lesson") recordLesson(task.card, today());
    else recordAnswer(task.card, gradeOf(task, attempt), today());
    attempts.remove(task.card.id);
  });
  return { ...attempt, game, wrong: null };
}

export function defend(task: Task, seen: Attempt): void {
  if (!isStillAt(task, seen)) return;
  const { game, seed } = seen;
  const reply = planDefence(rules, followCourse(rules, game).plan, game, seed);
  if (reply !== null) update(task, { game: continued(game, reply) });
}
