import type { Engine, Game, Outcome, Plan } from "dropfour";
import * as dropfour from "dropfour";
import { findPlan, solve } from "../../../../bindings/js/src/worker/jobs";
import type { Steps } from "./slices";

/** A plan is simple with at most this many rules. */
const SIMPLE_RULES = 5;

const ruleCount = (plan?: Plan): number => plan?.rules?.length ?? Infinity;

/** Runs a job within another, reporting nothing, to its end or to a result that is `enough`. */
function* silently<Result>(steps: Steps<Result>, enough?: (soFar: Result) => boolean) {
  try {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
      if (value !== undefined && enough?.(value)) return value;
      yield undefined;
    }
  } finally {
    steps.return(undefined as Result);
  }
}

/** Reads a code that anyone may have written, and tries every defence against it. */
export function provePlan(
  engine: Engine,
  { game, code }: { game: Game; code: string },
): { plan: Plan; refutation: readonly number[] | null } {
  const plan = dropfour.planFromCode(engine, game, code);
  return { plan, refutation: dropfour.refutePlan(engine, plan) };
}

/**
 * The plan that explains a move with this outcome: one that starts with it, or if it is a bad move,
 * the opponent's after it. Null if none is found.
 */
export function* planBehindMove(
  engine: Engine,
  { game, column, outcome }: { game: Game; column: number; outcome: Outcome },
): Steps<Plan | null> {
  const after = dropfour.play(engine, game, column);
  if (after.over) return null;
  const isBad =
    outcome === "loss" || (yield* silently(solve(engine, { game }))).outcome !== outcome;
  const plan = yield* silently(findPlan(engine, isBad ? { game: after.game } : { game }));
  return plan.rules && (isBad || plan.move === column) ? plan : null;
}

/**
 * Goes back through one side's `turns`, given as counts of discs, for as long as each has a simple
 * plan. Returns that of the earliest.
 */
export function* earliestSimplePlan(
  engine: Engine,
  { game, turns }: { game: Game; turns: readonly number[] },
): Steps<Plan | null> {
  const isSimple = (plan: Plan): boolean => ruleCount(plan) <= SIMPLE_RULES;
  let earliest: Plan | null = null;
  for (const discs of [...turns].reverse()) {
    const before = { ...game, moves: game.moves.slice(0, discs) };
    const plan = yield* silently(findPlan(engine, { game: before }), isSimple);
    if (!isSimple(plan)) break;
    earliest = plan;
  }
  if (!earliest) return null;
  const shortest = yield* silently(findPlan(engine, { game: earliest.game }));
  return ruleCount(shortest) < ruleCount(earliest) ? shortest : earliest;
}
