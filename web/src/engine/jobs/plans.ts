import type { Engine, Game, Outcome, Plan } from "dropfour";
import * as dropfour from "dropfour";
import { findPlan, solve } from "../../../../bindings/js/src/worker/jobs";
import type { Steps } from "./slices";

/** A plan is simple with at most this many rules. */
const SIMPLE_RULES = 5;

/** The outcome is mostly in the table already, from the search for the move's reason. */
const OUTCOME_SECONDS = 3;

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
    outcome === "loss" ||
    (outcome === "draw" &&
      (yield* silently(solve(engine, { game, seconds: OUTCOME_SECONDS }))).outcome === "win");
  const search = isBad ? { game: after.game } : { game, move: column };
  const plan = yield* silently(findPlan(engine, search));
  return plan.rules ? plan : null;
}

/** Goes back through `turns` for as long as each has a simple plan, and returns the earliest. */
function* earliestIn(engine: Engine, game: Game, turns: readonly number[]) {
  const isSimple = (plan: Plan): boolean => ruleCount(plan) <= SIMPLE_RULES;
  let earliest: Plan | null = null;
  for (const discs of [...turns].reverse()) {
    const before = { ...game, moves: game.moves.slice(0, discs) };
    const plan = yield* silently(findPlan(engine, { game: before }), isSimple);
    if (!isSimple(plan)) break;
    earliest = plan;
  }
  return earliest;
}

/**
 * The earliest simple plan in the first of these stretches of a side's turns that ends with one.
 * A turn is given as the count of discs before it.
 */
export function* earliestSimplePlan(
  engine: Engine,
  { game, stretches }: { game: Game; stretches: readonly (readonly number[])[] },
): Steps<Plan | null> {
  for (const turns of stretches) {
    const earliest = yield* earliestIn(engine, game, turns);
    if (!earliest) continue;
    const shortest = yield* silently(findPlan(engine, { game: earliest.game }));
    return ruleCount(shortest) < ruleCount(earliest) ? shortest : earliest;
  }
  return null;
}
