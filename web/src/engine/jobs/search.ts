import type { Analysis, Choice, Engine, Game, Level, Line } from "dropfour";
import * as dropfour from "dropfour";
import type { Steps } from "../protocol";
import { inSlices } from "./slices";

interface Search {
  readonly game: Game;
  /** Default: until it is complete. */
  readonly seconds?: number;
}

export function analysis(engine: Engine, { game, seconds }: Search): Steps<Analysis> {
  return inSlices((limit) => dropfour.analyze(engine, game, limit), seconds);
}

export function bestLine(engine: Engine, { game, seconds }: Search): Steps<Line> {
  return inSlices((limit) => dropfour.bestLine(engine, game, limit), seconds);
}

export function hint(engine: Engine, { game, seconds }: Search): Steps<Choice> {
  return inSlices((limit) => dropfour.hint(engine, game, limit), seconds);
}

export function botMove(
  engine: Engine,
  { game, seconds, level, seed }: Search & { readonly level: Level; readonly seed: number },
): Steps<Choice> {
  return inSlices((limit) => dropfour.botMove(engine, game, { ...limit, level, seed }), seconds);
}

export function statistics(engine: Engine, _input: null): { nodes: number; memoryBytes: number } {
  return { nodes: dropfour.statistics(engine).nodes, memoryBytes: engine.memoryBytes };
}
