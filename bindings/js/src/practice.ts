import type { Reason } from "./coach.js";
import { type Engine, secondsOf, started } from "./engine.js";
import { EngineError, objectOf, seedOf, wholeNumber } from "./error.js";
import { FINDINGS, type FindingCode } from "./review.js";
import type { Outcome } from "./solver.js";
import { type Game, type GameLike, type Limit, type Size, START } from "./types.js";

/** In the order of the C library's `df_drill`. */
export const DRILLS = ["hold", "punish"] as const;
export type Drill = (typeof DRILLS)[number];

export interface Attempt {
  readonly state: "goes_on" | "solved" | "failed";
  /** What the player had before the move, and had to keep. */
  readonly goal: Outcome;
  /** The perfect opponent's column, to be played next. */
  readonly reply: number | null;
  /** Only of a failed move. */
  readonly refutation: Reason | null;
}

export interface AttemptOptions extends Limit {
  /** The moves still to be found, this one included. Default: 0, to the end of the game. */
  readonly movesLeft?: number;
  /** 32 bits; chooses among equal replies. Default: 0. */
  readonly seed?: number;
}

export interface RetryOptions extends Limit {
  /** Of the move that is tried again. Default: "mistake". */
  readonly finding?: FindingCode;
  /** The right moves so far. Default: 0. */
  readonly found?: number;
  /** 32 bits; chooses among equal replies. Default: 0. */
  readonly seed?: number;
}

/** `attempt` is null if the time ran out first. */
export interface JudgedAttempt {
  readonly complete: boolean;
  readonly attempt: Attempt | null;
}

export interface DrillOptions extends Limit {
  /** Default: 7×6. */
  readonly size?: Size;
  /** 32 bits; chooses the opening. Default: 0. */
  readonly seed?: number;
}

/** `game` is null if the time ran out first. */
export interface DrillStart {
  readonly complete: boolean;
  readonly game: Game | null;
  /** The moves that a drill asks of the player. */
  readonly length: number;
}

/** Judges a move in a puzzle or a drill. Any move that keeps the outcome is right. */
export function judgeAttempt(
  engine: Engine,
  game: GameLike,
  column: number,
  options: AttemptOptions = {},
): JudgedAttempt {
  const { movesLeft = 0, seed = 0 } = objectOf("options", options);
  const move = [wholeNumber("column", column), wholeNumber("movesLeft", movesLeft)];
  return started(engine).callOn(game, "judge_attempt", ...move, seedOf(seed), secondsOf(options));
}

/** Judges a move in the retry of a finding, which is solved as soon as its point is shown. */
export function judgeRetry(
  engine: Engine,
  game: GameLike,
  column: number,
  options: RetryOptions = {},
): JudgedAttempt {
  const { finding = "mistake", found = 0, seed = 0 } = objectOf("options", options);
  const kind = FINDINGS.indexOf(finding) + 1;
  if (!kind) throw new EngineError("argument", `there is no finding "${finding}"`);
  const move = [wholeNumber("column", column), kind, wholeNumber("found", found)];
  return started(engine).callOn(game, "judge_retry", ...move, seedOf(seed), secondsOf(options));
}

/** An opening that the side to move wins: the first player's to "hold", or one to "punish". */
export function startDrill(engine: Engine, drill: Drill, options: DrillOptions = {}): DrillStart {
  const { size, seed = 0 } = objectOf("options", options);
  const kind = DRILLS.indexOf(drill);
  if (kind < 0) throw new EngineError("argument", `there is no drill "${drill}"`);
  return started(engine).callOn(
    { ...START, ...size },
    "start_drill",
    kind,
    seedOf(seed),
    secondsOf(options),
  );
}
