/** The final exam: a game against the perfect bot, which the player begins. */
import { courseCoverage, START } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { STANDARD } from "../game/sizes";
import { StoredMatch } from "../game/stored-match";
import { counted } from "../learn/words";
import { botSeat } from "../play/bot";
import { Collection } from "../storage/collection";
import type { Cards } from "./cards";
import { isKnown } from "./progress";

export const EXAM_LEVEL = 6;

/** It has a table of its own, which no page with hints or undo shows. */
export const examMatch = (): StoredMatch =>
  new StoredMatch({
    mode: "bot",
    level: EXAM_LEVEL,
    size: STANDARD,
    opponent: botSeat(EXAM_LEVEL),
    start: { game: START, derived: 0 },
    table: "exam",
  });

/** By the game's id, so that each counts once. */
const exams = new Collection("exam", { version: 1, schema: v.object({ passed: v.boolean() }) });

export function recordExam(id: string, passed: boolean): void {
  if (!exams.get().has(id)) exams.put(id, { passed });
}

/** The known cards win every game against the examiner, and no exam has been passed yet. */
export const isExamDue = (cards: Cards): boolean =>
  ![...exams.get().values()].some(({ passed }) => passed) &&
  courseCoverage(rules, cards.map(isKnown), EXAM_LEVEL) === 1;

export function examsInWords(): string {
  const results = [...exams.get().values()];
  const passes = results.filter(({ passed }) => passed).length;
  return results.length > 0
    ? `You have passed ${passes} of ${counted(results.length, "exam")}.`
    : "";
}
