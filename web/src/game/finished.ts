import * as v from "valibot";
import { Collection } from "../storage/collection";
import { ColorSchema, GameSchema, LevelSchema, ModeSchema, ResultSchema } from "./schemas";

/** How a game can end with its board undecided. */
export const EndingSchema = v.picklist(["resignation", "time", "agreement"]);

export const FinishedGameSchema = v.object({
  game: GameSchema,
  mode: ModeSchema,
  /** Null between two players. */
  level: v.nullable(LevelSchema),
  result: ResultSchema,
  ending: v.optional(EndingSchema),
  /** Milliseconds since 1970. */
  finishedAt: v.number(),
  /** The user's colour. Without it they were red against the bot, and else played both sides. */
  you: v.optional(ColorSchema),
  /** The other player's name, from an imported table. */
  opponent: v.optional(v.string()),
  /** How many of the moves were there before Play on, and how many of those were worked out. */
  given: v.optional(v.number()),
  derived: v.optional(v.number()),
});

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

/** Every game played to its end. Undo and a reset score leave it here. */
export const finishedGames = new Collection<FinishedGame>("finished", {
  version: 1,
  schema: FinishedGameSchema,
});

/** Keeps each ending of the game `id` once, however often it is undone and played again. */
export function keepFinished(id: string, finished: FinishedGame): void {
  const moves = finished.game.moves.join("");
  const firstEnding = finishedGames.get().get(id)?.game.moves.join("") ?? moves;
  const key = firstEnding === moves ? id : `${id}-${moves}`;
  if (!finishedGames.get().has(key)) finishedGames.put(key, finished);
}
