import { type Engine, started } from "./engine.js";
import type { Cell, Color, Game, GameLike } from "./types.js";

export interface Column {
  /** From the bottom up, so the next disc lands on row `discs.length`. */
  readonly discs: readonly Color[];
  readonly playable: boolean;
}

/** All that the rules say about a game. */
export interface Position {
  readonly game: Game;
  readonly columns: readonly Column[];
  /** In a finished game, the side that would have moved next. */
  readonly toMove: Color;
  readonly over: boolean;
  readonly winner: Color | null;
  /** How the game ended; null while it goes on. */
  readonly ending: "four" | "full_board" | null;
  /** Every winning line at its full length, from one end to the other. */
  readonly lines: readonly (readonly Cell[])[];
  readonly lastDrop: Cell | null;
}

/** Throws an `EngineError` that names the first illegal move, if there is one. */
export function position(engine: Engine, game: GameLike): Position {
  return started(engine).callOn(game, "position");
}

/** The position after more drops. */
export function play(engine: Engine, game: GameLike, ...columns: number[]): Position {
  const before = position(engine, game).game;
  return position(engine, { ...before, moves: [...before.moves, ...columns] });
}
