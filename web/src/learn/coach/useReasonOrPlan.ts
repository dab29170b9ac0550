import { type Game, type Plan, position as positionOf } from "dropfour";
import { useMemo } from "preact/hooks";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { cellName } from "../../game/words";
import { landingCell } from "../../plan/parts";
import { type PendingReason, useReason } from "./useReason";

/** A plan that starts with a move, or that punishes it. */
export interface PlanAsReason {
  readonly plan: Plan;
  readonly text: string;
  /** Whether it is the opponent's, after the move. */
  readonly punishes: boolean;
}

export interface ReasonOrPlan extends PendingReason {
  /** Where it is present, it stands in place of the reason. */
  readonly planned: PlanAsReason | null;
}

function asReason(game: Game, column: number, plan: Plan): PlanAsReason {
  const before = positionOf(rules, game);
  const cell = landingCell(before, column);
  const punishes = plan.player !== before.toMove;
  const result = plan.goal === "win" ? "wins" : "holds the draw";
  return {
    plan,
    punishes,
    text: punishes
      ? `After ${cellName(cell)}, ${plan.player} ${result} by this plan, in which “they” are ${before.toMove}:`
      : `${cellName(cell)} ${result} by this plan, against every defence:`,
  };
}

/** Why a column has its verdict: a concrete reason, else a plan, else a rule of thumb. */
export function useReasonOrPlan(game: Game, column: number | null): ReasonOrPlan {
  const { reason, text } = useReason(game, column);
  const input =
    column !== null && reason?.ruleOfThumb ? { game, column, outcome: reason.outcome } : null;
  const { value: plan, done } = useJob("planBehindMove", input);
  const planned = useMemo(
    () => (plan && input ? asReason(game, input.column, plan) : null),
    [plan],
  );
  if (planned) return { reason: null, text: planned.text, planned };
  if (input && !done) return { reason: null, text: "Looking for a plan…", planned };
  return { reason, text, planned };
}
