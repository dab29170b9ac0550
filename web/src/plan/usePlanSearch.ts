import type { Game, Plan } from "dropfour";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { isStandard } from "../game/sizes";

export interface PlanSearch {
  /** The best so far, which may say that there is none. Null before the first answer. */
  readonly plan: Plan | null;
  readonly searching: boolean;
  /** Present if more time might give a plan, or a shorter one. */
  readonly longer?: { readonly seconds: number; readonly start: () => void };
  /** Settles for the best so far. */
  readonly stop: () => void;
}

/** The searches that follow the first, which takes the library's usual time. */
const LONGER_SECONDS = [5, 20, 60];

/** With no more rules than this, no shorter plan is offered. */
const SHORT_ENOUGH = 3;

/** Lower is better: few rules, then a known outcome. */
function rankOf(plan: Plan | null | undefined): number {
  if (!plan) return Infinity;
  return plan.rules?.length ?? (plan.goal === "unknown" ? 2000 : 1000);
}

/** Looks for a plan, unless one is `known`. Give the component a new `key` with each game. */
export function usePlanSearch(game: Game, known: Plan | null = null): PlanSearch {
  const [{ round, stopped }, setState] = useState({ round: 0, stopped: known !== null });
  const secondsOf = (index: number): number | undefined =>
    LONGER_SECONDS[Math.min(index, LONGER_SECONDS.length) - 1];
  // Where the outcome is sure to come, proving it takes none of the plan's time.
  const waits = isStandard(game) && !stopped;
  const outcome = useJob("solve", waits ? { game } : null, { urgent: true });
  const isReady = !stopped && (outcome.done || !waits);
  const input = isReady ? { game, seed: round, seconds: secondsOf(round) } : null;
  const { value, done } = useJob("findPlan", input, { urgent: true });

  const best = useRef(known);
  if (value && rankOf(value) < rankOf(best.current)) best.current = value;
  const plan = best.current;
  // A slow device would often end the first search with nothing, so the second needs no asking.
  const retries = done && round === 0 && plan?.goal !== null && !plan?.rules;
  const searching = !stopped && (!done || retries);
  const canImprove =
    plan?.goal !== null && rankOf(plan) > SHORT_ENOUGH && !(value?.complete && plan?.rules);
  const start = (): void => setState({ round: round + 1, stopped: false });
  useLayoutEffect(() => {
    if (retries) start();
  }, [retries]);
  return {
    plan,
    searching,
    longer: canImprove && !searching ? { seconds: secondsOf(round + 1) ?? 0, start } : undefined,
    stop: () => searching && setState({ round, stopped: true }),
  };
}
