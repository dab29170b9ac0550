import { type Engine, secondsOf, started } from "./engine.js";
import { EngineError, objectOf, wholeNumber } from "./error.js";
import { readWithOrder } from "./game-text.js";
import type { Cell, Color, Game, GameLike, Limit } from "./types.js";

export interface Rule {
  /** It applies only if the opponent's last disc is one of these; null for any disc. */
  readonly after: readonly Cell[] | null;
  /** Any safe one of these cells, or the cell on top of the opponent's last disc. */
  readonly take: readonly Cell[] | "above";
  readonly text: string;
  /** The players' word for such a rule, and what the word means. */
  readonly term: "claimeven" | "follow-up" | "baseinverse" | null;
  readonly termText: string | null;
}

/** A first move and rules for the side to move in `game`. It is plain data, and can be stored. */
export interface Plan {
  readonly game: Game;
  readonly player: Color;
  /** Null in a lost position, and "unknown" if time ran out before the outcome was proven. */
  readonly goal: "win" | "draw" | "unknown" | null;
  /** It keeps the goal, even where no rules were found. */
  readonly move: number | null;
  /** Null where there is no plan. Empty where winning at once and blocking are enough. */
  readonly rules: readonly Rule[] | null;
  /** One sentence that sums it up, or says why there is none. */
  readonly text: string;
  /** What comes before the rules of every plan. */
  readonly basics: string;
  readonly why: string | null;
  /** The threat that a winning plan most often ends on. */
  readonly threat: Cell | null;
  /** The whole plan as a short line, for `planFromCode`. */
  readonly code: string;
}

export interface FoundPlan extends Plan {
  /** False if time ran out, so that more of it may find a plan or a shorter one. */
  readonly complete: boolean;
}

export interface PlanOptions {
  /** Default: one second. */
  readonly seconds?: number;
  readonly seed?: number;
  /** The only first move to try. The goal is then that move's outcome. */
  readonly move?: number;
}

/** What a plan asks for on one turn. */
export interface PlanStep {
  /** "none" if it is not the player's turn in a game from the plan's board, or nothing applies. */
  readonly step: "none" | "first_move" | "win" | "block" | "rule";
  /** Any of these will do. */
  readonly columns: readonly number[];
  /** An index into the plan's rules. */
  readonly rule: number | null;
}

/** @internal A search under way, which holds memory of the engine until it is closed. */
export interface OpenPlanner {
  readonly seconds: number;
  run(limit: Limit): FoundPlan;
  close(): void;
}

/** @internal */
export function openPlanner(engine: Engine, game: GameLike, options: PlanOptions): OpenPlanner {
  const { seconds, seed = 0, move } = objectOf("options", options);
  const first = [Number(move !== undefined), wholeNumber("move", move ?? 0)];
  const { address, usualMilliseconds } = started(engine).callOn<{
    address: number;
    usualMilliseconds: number;
  }>(game, "planner_new", Number(seed), ...first);
  return {
    seconds: seconds ?? usualMilliseconds / 1000,
    run: (limit) => engine.call("planner_run", address, secondsOf(limit)),
    close: () => engine.call("planner_free", address),
  };
}

/** The shortest plan that is found in time. It has been checked against every reply. */
export function findPlan(engine: Engine, game: GameLike, options: PlanOptions = {}): FoundPlan {
  const planner = openPlanner(engine, game, options);
  try {
    return planner.run({ seconds: planner.seconds });
  } finally {
    planner.close();
  }
}

/** Reads a plan's `code`. This proves nothing: `refutePlan` does. */
export function planFromCode(engine: Engine, game: GameLike, code: string): Plan {
  return started(engine).callOn(game, "set_plan", `${code}\0`);
}

/** Returns the plan's own game. */
function loadPlan(engine: Engine, plan: Plan): Game {
  const { game, code } = objectOf("plan", plan);
  return planFromCode(engine, game, code).game;
}

const readAfter = (engine: Engine, start: Game, text: string): ReturnType<typeof readWithOrder> =>
  readWithOrder(engine, text, { size: start, first: start.first });

function playedAfter(engine: Engine, start: Game, text: string): Game {
  const { game, derived } = readAfter(engine, start, text);
  if (derived === game.moves.length && derived > start.moves.length) {
    const cause = "a picture of the board does not show";
    throw new EngineError("input", `a plan's rules depend on the last move, which ${cause}`);
  }
  return game;
}

/** What the plan asks for in `game`, which went on from the plan's own. */
export function followPlan(engine: Engine, plan: Plan, game: GameLike): PlanStep {
  const start = loadPlan(engine, plan);
  const played = typeof game === "string" ? playedAfter(engine, start, game) : game;
  return started(engine).callOn(played, "follow_plan");
}

/** A stubborn reply for the plan's opponent, varied by the seed. Null if the game is over. */
export function planDefence(engine: Engine, plan: Plan, game: GameLike, seed = 0): number | null {
  const start = loadPlan(engine, plan);
  const now = typeof game === "string" ? readAfter(engine, start, game).game : game;
  return started(engine).callOn<{ column: number | null }>(now, "plan_defence", Number(seed))
    .column;
}

/** Tries every defence. The columns of one that breaks the plan, or null if the plan holds. */
export function refutePlan(engine: Engine, plan: Plan): readonly number[] | null {
  loadPlan(engine, plan);
  const { refutation } = started(engine).call<{ refutation: number[] }>("check_plan");
  return refutation.length ? refutation : null;
}
