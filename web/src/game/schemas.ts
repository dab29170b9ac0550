/** Parts that several stored formats share. */
import { type Game, LEVELS, position } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";

export const ColorSchema = v.picklist(["red", "gold"]);
export const ModeSchema = v.picklist(["bot", "two-players"]);
export const LevelSchema = v.picklist([...LEVELS, "adaptive"]);
export const ResultSchema = v.picklist(["red", "gold", "draw"]);

/** One of the levels, or the bot whose strength follows the user's results. */
export type Bot = v.InferOutput<typeof LevelSchema>;
export type Mode = v.InferOutput<typeof ModeSchema>;
export type Result = v.InferOutput<typeof ResultSchema>;

const Side = v.pipe(v.number(), v.integer(), v.minValue(4), v.maxValue(10));
export const SizeSchema = v.object({ width: Side, height: Side });

export function isLegal(game: Game): boolean {
  try {
    position(rules, game);
    return true;
  } catch {
    return false;
  }
}

export const MovesSchema: v.GenericSchema<unknown, readonly number[]> = v.array(v.number());

/** Asks the engine, so it can be used only once that has started. */
export const GameSchema: v.GenericSchema<unknown, Game> = v.pipe(
  v.object({ ...SizeSchema.entries, first: ColorSchema, moves: MovesSchema }),
  v.check((game) => isLegal(game)),
);
