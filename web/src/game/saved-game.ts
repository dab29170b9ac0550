/** The record of a game in progress. */
import { type Color, type Game, position } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { type Format, newId, readRecord } from "../storage/records";
import { ColorSchema, GameSchema, isLegal, MovesSchema } from "./schemas";
import { sizeKey } from "./sizes";

export interface SavedGame {
  /** Lasts for the whole game, so that it has one point however many tabs finish it. */
  readonly id: string;
  readonly game: Game;
  /** The moves that redo would play, the next one first. */
  readonly undone: readonly number[];
  /** How many of the moves were there at the start. */
  readonly given: number;
  /** The user's colour against the bot. Default: red, or the side that was to move at the start. */
  readonly you?: Color;
}

/** Moves were made, and it has not ended. The bot's opening move alone does not count. */
export function isUnderWay({ game, undone, given, you }: SavedGame): boolean {
  const botsOpening = you && given === 0 && game.first !== you ? 1 : 0;
  return game.moves.length + undone.length > given + botsOpening && !position(rules, game).over;
}

export const SAVED_GAME: Format<SavedGame> = {
  version: 1,
  schema: v.pipe(
    v.object({
      id: v.string(),
      game: GameSchema,
      undone: MovesSchema,
      given: v.pipe(v.number(), v.integer(), v.minValue(0)),
      you: v.optional(ColorSchema),
    }),
    v.check(({ game, undone }) => isLegal({ ...game, moves: [...game.moves, ...undone] })),
  ),
  // An import never replaces a game that is under way.
  rank: (saved) => (isUnderWay(saved) ? 1 : 0),
};

export const freshGame = (game: Game, you?: Color): SavedGame => ({
  id: newId(),
  game,
  undone: [],
  given: game.moves.length,
  you,
});

/** Earlier releases kept one game from a set-up board, under this name. */
const ONLY_SET_UP = "table.set-up";

const startKey = (game: Game, given = game.moves.length): string =>
  `${sizeKey(game)}.${game.first}.${game.moves.slice(0, given).join("")}`;

/** Each starting position has a game of its own. */
export function recordFrom(start: Game): string {
  const old = readRecord(ONLY_SET_UP, SAVED_GAME);
  const isThisOne = old && startKey(old.game, old.given) === startKey(start);
  return isThisOne ? ONLY_SET_UP : `${ONLY_SET_UP}.${startKey(start)}`;
}
