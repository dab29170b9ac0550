export type Color = "red" | "gold";

/** Columns and rows count from 0, rows from the bottom. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Each side is 4 to 10. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A game as plain data: its size, who began, and the columns played, from 0. */
export interface Game extends Size {
  readonly first: Color;
  readonly moves: readonly number[];
}

/** A game, anything that holds one, such as a `Position`, or text that `read` takes. */
export type GameLike = Game | { readonly game: Game } | string;

export interface Limit {
  /** After this long the call returns what is proven. Repeating it goes on where it stopped. */
  readonly seconds?: number;
}

/** The empty 7×6 board, red to move. */
export const START: Game = { width: 7, height: 6, first: "red", moves: [] };
