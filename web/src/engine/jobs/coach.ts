import type { Drill, DrillStart, Engine, FindingCode, Game, JudgedAttempt } from "dropfour";
import * as dropfour from "dropfour";
import { inSlices, type Steps } from "./slices";

export function judgeAttempt(
  engine: Engine,
  { game, column, ...options }: { game: Game; column: number; movesLeft: number; seed: number },
): Steps<JudgedAttempt> {
  return inSlices((limit) => dropfour.judgeAttempt(engine, game, column, { ...limit, ...options }));
}

export function judgeRetry(
  engine: Engine,
  {
    game,
    column,
    ...options
  }: { game: Game; column: number; finding: FindingCode; found: number; seed: number },
): Steps<JudgedAttempt> {
  return inSlices((limit) => dropfour.judgeRetry(engine, game, column, { ...limit, ...options }));
}

export function startDrill(
  engine: Engine,
  { drill, seed }: { drill: Drill; seed: number },
): Steps<DrillStart> {
  return inSlices((limit) => dropfour.startDrill(engine, drill, { ...limit, seed }));
}
