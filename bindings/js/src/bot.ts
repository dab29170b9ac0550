import { type Position, play } from "./board.js";
import { type Engine, secondsOf, started } from "./engine.js";
import { objectOf, seedOf, wholeNumber } from "./error.js";
import type { GameLike, Limit, Size } from "./types.js";

import { START } from "./types.js";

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

export interface Turn {
  /** False if the time ran out first. The reply is then still sound. */
  readonly complete: boolean;
  /** The bot's column; null if the user's move ended the game. */
  readonly column: number | null;
  readonly proven: boolean;
  /** After both moves. */
  readonly position: Position;
}

/** The default limit of a move or a hint: none where perfect play is quick, else two seconds. */
export function moveSeconds(engine: Engine, game: GameLike): number {
  return (
    started(engine).callOn<{ milliseconds: number }>(game, "move_limit").milliseconds / 1000 ||
    Infinity
  );
}

function secondsFor(engine: Engine, game: GameLike, limit: Limit): number {
  return secondsOf({ seconds: objectOf("options", limit).seconds ?? moveSeconds(engine, game) });
}

function botArguments(engine: Engine, game: GameLike, options: BotOptions): number[] {
  const { level = 6, seed = Math.random() * 2 ** 32 } = objectOf("options", options);
  // Only the top level searches, and asking for its limit would set the table's memory aside.
  const seconds = level === 6 ? secondsFor(engine, game, options) : secondsOf(options);
  return [wholeNumber("level", level), seedOf(seed), seconds];
}

export function botMove(engine: Engine, game: GameLike, options: BotOptions = {}): Choice {
  return started(engine).callOn(game, "bot_move", ...botArguments(engine, game, options));
}

/** Plays the user's column, or none if it is null, and then the bot's reply. */
export function playTurn(
  engine: Engine,
  game: GameLike,
  column: number | null,
  options: BotOptions = {},
): Turn {
  // To the library -1 is no move at all, so a mistaken one must be refused here.
  if (column !== null) play(engine, game, column);
  const bot = botArguments(engine, game, options);
  const reply = started(engine).callOn<Omit<Turn, "position">>(
    game,
    "play_turn",
    column ?? -1,
    ...bot,
  );
  return { ...reply, position: started(engine).call("position") };
}

/** The most central best column. */
export function hint(engine: Engine, game: GameLike, limit: Limit = {}): Choice {
  return started(engine).callOn(game, "hint", secondsFor(engine, game, limit));
}

/** "Beginner" to "Perfect", which is only "Strongest" where `moveSeconds` is a limit. */
export function levelTitle(engine: Engine, level: Level, size: Size = START): string {
  const { width, height } = objectOf("size", size);
  const game = { ...START, width, height };
  return started(engine).callOn<{ title: string }>(game, "level_title", wholeNumber("level", level))
    .title;
}
