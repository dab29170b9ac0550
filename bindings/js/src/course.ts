import { type Engine, started } from "./engine.js";
import { arrayOf, wholeNumber } from "./error.js";
import { readWithOrder } from "./game-text.js";
import type { Plan, PlanStep } from "./plan.js";
import type { Game, GameLike } from "./types.js";

export interface CourseCard {
  /** Depends only on the discs, and is the same for their mirror, in every course. */
  readonly id: string;
  /** The likeliest way to the card, with every move of the first player's from the course. */
  readonly game: Game;
  /** For `planFromCode`. A later course may have another for the same id. */
  readonly code: string;
  /** Null for a single move, after which the course goes on. */
  readonly ruleCount: number | null;
}

/** How far a game's first player kept to the course, and what it asks for at that turn. */
export interface CoursePlace extends PlanStep {
  /** The index of the move that left the course; null if none did. */
  readonly leftAt: number | null;
  /** The index of the last card that the game met. */
  readonly card: number;
  /** That card as the game met it, perhaps mirrored. Its rules are null for a single move. */
  readonly plan: Plan;
}

/** Gives the engine the text of a course, and returns its cards in the order of teaching. */
export function setCourse(engine: Engine, text: string): readonly CourseCard[] {
  return started(engine).call<{ cards: CourseCard[] }>("set_course", String(text)).cards;
}

/** Text that shows only a board gets that board's card, and is refused if it has none. */
export function followCourse(engine: Engine, game: GameLike): CoursePlace {
  const known = typeof game === "string" ? readWithOrder(engine, game) : { game, derived: 0 };
  return started(engine).callOn(known.game, "follow_course", known.derived);
}

/** The share of games against a bot level that need only known cards. One entry for each card. */
export function courseCoverage(engine: Engine, known: readonly boolean[], level: number): number {
  const flags = Uint8Array.from(arrayOf("known", known), (isKnown) => (isKnown ? 1 : 0));
  const against = wholeNumber("level", level);
  return (
    started(engine).call<{ perMillion: number }>("course_coverage", flags, against).perMillion / 1e6
  );
}
