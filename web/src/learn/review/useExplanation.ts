import { type Cell, type Game, type MoveReview, position as positionOf } from "dropfour";
import { useMemo, useState } from "preact/hooks";
import { rules } from "../../engine/rules";
import { type Playout, usePlayout } from "../coach/usePlayout";
import { type PlanAsReason, useReasonOrPlan } from "../coach/useReasonOrPlan";
import { upTo } from "../lines";

export interface Explanation {
  /** Null if the move is a best one. */
  readonly better: Cell | null;
  /** The rest is about the better move, and not the one played. */
  readonly isBetter: boolean;
  readonly showBetter: (on: boolean) => void;
  readonly text: string;
  readonly playout: Playout | null;
  /** In place of a line of play. */
  readonly planned: PlanAsReason | null;
}

/** The reason for a judged move, or for the better one, and its line of play. */
export function useExplanation(game: Game, shown: number, move: MoveReview | null): Explanation {
  const before = useMemo(() => upTo(game, Math.max(shown - 1, 0)), [game, shown]);
  const [betterAt, setBetterAt] = useState<number | null>(null);
  const column = move?.better ?? null;
  const better =
    column === null
      ? null
      : { column, row: positionOf(rules, before).columns[column]?.discs.length ?? 0 };
  const isBetter = better !== null && betterAt === shown;
  const { reason, text, planned } = useReasonOrPlan(
    before,
    (isBetter ? better : move?.cell)?.column ?? null,
  );
  const playout = usePlayout(before, reason, { from: 1 });
  const showBetter = (on: boolean): void => setBetterAt(on ? shown : null);
  return { better, isBetter, showBetter, text, playout, planned };
}
