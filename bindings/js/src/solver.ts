import { type Engine, secondsOf, started } from "./engine.js";
import type { GameLike, Limit } from "./types.js";

export type Outcome = "win" | "draw" | "loss" | "unknown";

/** What is proven for the side to move. Nothing in it is ever a guess. */
export interface Verdict {
  /** In Pascal Pons's convention; null until it is exact. */
  readonly score: number | null;
  readonly lower: number;
  readonly upper: number;
  readonly outcome: Outcome;
  /** The winner's own drops to the end: exactly if the score is exact, else at most. */
  readonly distance: number;
  /** The opponent cannot force a win with this many drops or fewer. */
  readonly safeFor: number;
}

/** A "loss" may yet prove to be a "trap", where another column is better, or the "best_defence". */
export type VerdictCode =
  | "working"
  | "win"
  | "draw"
  | "trap"
  | "best_defence"
  | "loss"
  | "at_least_draw"
  | "no_loss_within"
  | "full"
  | "game_over";

export interface ColumnAnalysis {
  /** Null where no disc can be dropped. */
  readonly verdict: Verdict | null;
  /** Proven to have the top score. */
  readonly best: boolean;
  /** The verdict in words, such as "Win in 21" or "Trap: loss in 20". */
  readonly text: string;
  /** What `text` says, for words or pictures of your own. */
  readonly code: VerdictCode;
  /** The number in `text`, if it has one. */
  readonly moves: number | null;
  /** The win or loss may come sooner than in `moves`. */
  readonly atMost: boolean;
}

export interface Analysis {
  /** False if the time ran out first. */
  readonly complete: boolean;
  readonly position: Verdict;
  readonly columns: readonly ColumnAnalysis[];
}

export interface Line {
  readonly complete: boolean;
  readonly moves: readonly number[];
}

export interface Statistics {
  readonly version: string;
  /** Positions searched since the engine was made. */
  readonly nodes: number;
}

export function solve(engine: Engine, game: GameLike, limit: Limit = {}): Verdict {
  return started(engine).callOn<{ verdict: Verdict }>(game, "solve", secondsOf(limit)).verdict;
}

/** The verdict of every column. */
export function analyze(engine: Engine, game: GameLike, limit: Limit = {}): Analysis {
  return started(engine).callOn(game, "analyze", secondsOf(limit));
}

/** Best play by both sides to the end of the game. */
export function bestLine(engine: Engine, game: GameLike, limit: Limit = {}): Line {
  return started(engine).callOn(game, "best_line", secondsOf(limit));
}

export function statistics(engine: Engine): Statistics {
  return started(engine).call("statistics");
}

/** Empties the table of what earlier searches proved. */
export function forget(engine: Engine): void {
  started(engine).call("forget");
}
