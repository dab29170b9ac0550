import * as v from "valibot";
import { Slot } from "../storage/slot";
import { ColorSchema, LevelSchema, ModeSchema, SizeSchema } from "./schemas";
import { STANDARD } from "./sizes";

/** Every field has a default, so one can be added without a new version. */
const schema = v.object({
  mode: v.optional(ModeSchema, "bot"),
  level: v.optional(LevelSchema, 2),
  /** Against the bot. */
  color: v.optional(ColorSchema, "red"),
  begins: v.optional(v.picklist(["in-turn", "you", "bot"]), "in-turn"),
  size: v.optional(SizeSchema, STANDARD),
  analysis: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = new Slot<Settings>("settings", { version: 1, schema }, v.parse(schema, {}));
