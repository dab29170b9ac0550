import type { Color } from "dropfour";
import * as v from "valibot";
import { Collection } from "../storage/collection";
import { type Bot, ColorSchema, type Mode, type Result, ResultSchema } from "./schemas";
import { otherColor } from "./words";

const schema = v.object({
  series: v.string(),
  result: ResultSchema,
  /** The user's colour in that game against the bot. */
  you: v.optional(ColorSchema, "red"),
});
type Point = v.InferInput<typeof schema>;

export type Score = Record<Result, number>;

/** One point for each finished game, under the game's id, so that none can count twice. */
export const points = new Collection<Point>("point", { version: 1, schema });

export const seriesName = (mode: Mode, level: Bot): string =>
  mode === "bot" ? `bot-${level}` : mode;

/** The user's points are under `hand`, whichever colour they won them with. */
export function scoreOf(series: string, hand: Color = "red"): Score {
  const score = { red: 0, gold: 0, draw: 0 };
  for (const { series: own, result, you } of points.get().values()) {
    if (own === series) score[result === "draw" || you === hand ? result : otherColor(result)]++;
  }
  return score;
}

/** The points that a reset removed and that may still come back. */
const restorable = new Set<string>();

/** For an undone game, whose point must not return with a score that is brought back. */
export function takeBackPoint(id: string): void {
  restorable.delete(id);
  points.remove(id);
}

/** Returns the function that brings the score back. */
export function resetSeries(series: string): () => void {
  const removed = [...points.get()].filter(([, point]) => point.series === series);
  for (const [id] of removed) {
    restorable.add(id);
    points.remove(id);
  }
  return () => {
    for (const [id, point] of removed) if (restorable.delete(id)) points.put(id, point);
  };
}
