/** The searches, in slices. Every export is a job that a client can run by its name. */
import { type BookInfo, setBook } from "../book.js";
import * as bot from "../bot.js";
import * as coach from "../coach.js";
import type { Engine } from "../engine.js";
import { openReview, type Review, type ReviewOptions } from "../game-review.js";
import { type FoundPlan, openPlanner, type PlanOptions } from "../plan.js";
import * as solver from "../solver.js";
import * as strength from "../strength.js";
import type { GameLike, Limit } from "../types.js";
import type { Steps } from "./protocol.js";
import { inSlices, reshaped } from "./slices.js";

interface Search extends Limit {
  readonly game: GameLike;
}

export function openBook(engine: Engine, book: { bytes: Uint8Array; depth?: number }): BookInfo {
  return setBook(engine, book.bytes, book.depth);
}

export function solve(engine: Engine, { game, seconds }: Search): Steps<solver.Verdict> {
  const slices = inSlices((limit) => {
    const verdict = solver.solve(engine, game, limit);
    return { complete: verdict.score !== null, verdict };
  }, seconds);
  return reshaped(slices, ({ verdict }) => verdict);
}

export function analysis(engine: Engine, { game, seconds }: Search): Steps<solver.Analysis> {
  return inSlices((limit) => solver.analyze(engine, game, limit), seconds);
}

export function bestLine(engine: Engine, { game, seconds }: Search): Steps<solver.Line> {
  return inSlices((limit) => solver.bestLine(engine, game, limit), seconds);
}

export function hint(engine: Engine, { game, seconds }: Search): Steps<bot.Choice> {
  return inSlices(
    (limit) => bot.hint(engine, game, limit),
    seconds ?? bot.moveSeconds(engine, game),
  );
}

export function botMove(
  engine: Engine,
  { game, seconds, level, seed }: Search & bot.BotOptions,
): Steps<bot.Choice> {
  return inSlices(
    (limit) => bot.botMove(engine, game, { ...limit, level, seed }),
    seconds ?? bot.moveSeconds(engine, game),
  );
}

export function ratedMove(
  engine: Engine,
  // One seed for every slice, or a long search would be dropped for a weaker level's move.
  { game, seconds, elo, seed = Math.random() * 2 ** 32 }: Search & strength.RatedOptions,
): Steps<bot.Choice> {
  return inSlices(
    (limit) => strength.ratedMove(engine, game, { ...limit, elo, seed }),
    seconds ?? bot.moveSeconds(engine, game),
  );
}

export function playTurn(
  engine: Engine,
  { game, column, seconds, level, seed }: Search & bot.BotOptions & { column: number | null },
): Steps<bot.Turn> {
  return inSlices(
    (limit) => bot.playTurn(engine, game, column, { ...limit, level, seed }),
    seconds ?? bot.moveSeconds(engine, game),
  );
}

export function explain(
  engine: Engine,
  { game, column, seconds }: Search & { column: number },
): Steps<coach.Explanation> {
  return inSlices((limit) => coach.explain(engine, game, column, limit), seconds);
}

export function* review(
  engine: Engine,
  { game, ...options }: { game: GameLike } & ReviewOptions,
): Steps<Review> {
  const open = openReview(engine, game, options);
  try {
    const moves = yield* reshaped(inSlices(open.step), (step) => step.moves);
    // A listener hears of every judgement, also of those that came with the last slice.
    yield moves;
    return moves;
  } finally {
    open.close();
  }
}

export function* findPlan(
  engine: Engine,
  { game, ...options }: { game: GameLike } & PlanOptions,
): Steps<FoundPlan> {
  const planner = openPlanner(engine, game, options);
  try {
    return yield* inSlices(planner.run, planner.seconds);
  } finally {
    planner.close();
  }
}

export function statistics(engine: Engine, _input: null): { nodes: number; memoryBytes: number } {
  return { nodes: solver.statistics(engine).nodes, memoryBytes: engine.memoryBytes };
}
