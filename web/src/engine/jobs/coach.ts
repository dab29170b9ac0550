import type { Drill, DrillStart, Engine, Explanation, Game, JudgedAttempt } from "dropfour";
import * as dropfour from "dropfour";
import type { Steps } from "../protocol";
import { inSlices } from "./slices";

export function explain(
  engine: Engine,
  { game, column, seconds }: { game: Game; column: number; seconds?: number },
): Steps<Explanation> {
  return inSlices((limit) => dropfour.explain(engine, game, column, limit), seconds);
}

export function judgeAttempt(
  engine: Engine,
  { game, column, ...options }: { game: Game; column: number; movesLeft: number; seed: number },
): Steps<JudgedAttempt> {
  return inSlices((limit) => dropfour.judgeAttempt(engine, game, column, { ...limit, ...options }));
}

export function startDrill(
  engine: Engine,
  { drill, seed }: { drill: Drill; seed: number },
): Steps<DrillStart> {
  return inSlices((limit) => dropfour.startDrill(engine, drill, { ...limit, seed }));
}
