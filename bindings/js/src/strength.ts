import { type BotOptions, type Choice, moveSeconds } from "./bot.js";
import { type Engine, secondsOf, started } from "./engine.js";
import { EngineError, objectOf, seedOf, wholeNumber } from "./error.js";
import type { Outcome } from "./solver.js";
import type { GameLike } from "./types.js";

/** Measured on the standard board, from random play to perfect play. */
export interface EloScale {
  /** The Elo of levels 1 to 6. */
  readonly levels: readonly number[];
  readonly lowest: number;
  readonly highest: number;
  /** Where to start a player of whom nothing is known. */
  readonly newcomer: number;
}

export interface RatedOptions extends Omit<BotOptions, "level"> {
  /** A value past either end of the scale plays as that end. */
  readonly elo: number;
}

/** In the order of the C library's `df_outcome`, from -1. */
const OUTCOMES: readonly Outcome[] = ["loss", "draw", "win"];

function checkedElo(elo: number): number {
  if (Number.isFinite(elo)) return elo;
  throw new EngineError("argument", `elo must be a number, not ${String(elo)}`);
}

export function eloScale(engine: Engine): EloScale {
  return started(engine).call("elo_scale");
}

/** The move of a bot that plays at `elo`. */
export function ratedMove(engine: Engine, game: GameLike, options: RatedOptions): Choice {
  const { elo, seed = Math.random() * 2 ** 32 } = objectOf("options", options);
  // Up to level 5 nothing searches, and asking for the limit would set the table's memory aside.
  const searches = checkedElo(elo) > (eloScale(engine).levels.at(-2) ?? 0);
  const { seconds = searches ? moveSeconds(engine, game) : Infinity } = objectOf(
    "options",
    options,
  );
  return started(engine).callOn(game, "rated_move", elo, seedOf(seed), secondsOf({ seconds }));
}

/**
 * The bot's Elo for the next game, after one at `elo` that ended in `outcome` for the player.
 * `games` counts the games before that one. It settles where the player scores half, so it is also
 * the player's rating.
 */
export function adaptElo(engine: Engine, elo: number, games: number, outcome: Outcome): number {
  if (!OUTCOMES.includes(outcome)) {
    throw new EngineError("argument", `an outcome is "win", "draw" or "loss", not ${outcome}`);
  }
  const result = [wholeNumber("games", games), OUTCOMES.indexOf(outcome) - 1];
  return started(engine).call<{ elo: number }>("adapt_elo", checkedElo(elo), ...result).elo;
}
