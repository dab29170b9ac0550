import * as v from "valibot";
import { Collection } from "../storage/collection";
import { GameSchema, LevelSchema, ModeSchema, ResultSchema } from "./schemas";

export const FinishedGameSchema = v.object({
  game: GameSchema,
  mode: ModeSchema,
  /** Null between two players. Against the bot the user is red. */
  level: v.nullable(LevelSchema),
  result: ResultSchema,
  /** Milliseconds since 1970. */
  finishedAt: v.number(),
});

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

/** Every game played to its end from the empty board. Undo and a reset score leave it here. */
export const finishedGames = new Collection<FinishedGame>("finished", {
  version: 1,
  schema: FinishedGameSchema,
});
