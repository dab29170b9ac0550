/** Games made from other games. */
import { type Game, position } from "dropfour";
import { rules } from "../engine/rules";

export const continued = (game: Game, ...columns: number[]): Game => ({
  ...game,
  moves: [...game.moves, ...columns],
});

/** The same game if the column can take no disc. */
export const afterDrop = (game: Game, column: number): Game =>
  position(rules, game).columns[column]?.playable ? continued(game, column) : game;

/** A negative count is taken from the end. */
export const upTo = (game: Game, count: number): Game => ({
  ...game,
  moves: game.moves.slice(0, count),
});

/** The same moves, with the colours chosen so that the reader is red. */
export const withRedToMove = (game: Game): Game => ({
  ...game,
  first: game.moves.length % 2 ? "gold" : "red",
});

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);
