import { type Engine, secondsOf } from "./engine.js";
import { wholeNumber } from "./error.js";
import type { Game, Limit } from "./types.js";

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

export interface Choice {
  /** False if the time ran out first. The column is then still fit to play. */
  readonly complete: boolean;
  readonly column: number;
  /** Proven to have the top score; never set below level 6. */
  readonly proven: boolean;
}

export interface BotOptions extends Limit {
  /** Default: 6, which is perfect when it has the time. */
  readonly level?: Level;
  /** 32 bits. The same seed, level and position give the same move. Default: a random one. */
  readonly seed?: number;
}

export function botMove(engine: Engine, game: Game, options: BotOptions = {}): Choice {
  const { level = 6, seed = Math.random() * 2 ** 32 } = options;
  return engine.callOn(game, "bot_move", wholeNumber("level", level), seed, secondsOf(options));
}

/** The most central best column. */
export function hint(engine: Engine, game: Game, limit: Limit = {}): Choice {
  return engine.callOn(game, "hint", secondsOf(limit));
}
