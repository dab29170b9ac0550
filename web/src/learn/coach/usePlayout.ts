import { type Game, type Position, position as positionOf, type Reason } from "dropfour";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Markings } from "../../board/Marks";
import { rules } from "../../engine/rules";
import { continued } from "../lines";
import { reasonMarkings } from "./markings";

/** A reason's line of play, and how far along it the board is. */
export interface Playout {
  readonly reason: Reason;
  readonly step: number;
  readonly position: Position;
  readonly markings: Markings;
  readonly stepTo: (step: number) => void;
  /** Goes on by itself to the end of the line. */
  readonly playOut: () => void;
}

const STEP_MILLISECONDS = 750;

/**
 * Plays out a reason for a move in `game`. Each new reason starts after `from` moves of its line,
 * and goes on by itself to `until` unless the user steps.
 */
export function usePlayout(
  game: Game,
  reason: Reason | null | undefined,
  { from = 0, until = 0 } = {},
): Playout | null {
  const [latest, setLatest] = useState<{ reason: Reason; step: number; goal: number }>();
  const { step, goal } = latest && latest.reason === reason ? latest : { step: from, goal: until };

  useEffect(() => {
    if (!reason || step >= Math.min(goal, reason.play.length)) return;
    const timer = setTimeout(() => setLatest({ reason, step: step + 1, goal }), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [reason, step, goal]);

  return useMemo(() => {
    if (!reason) return null;
    const position = positionOf(rules, continued(game, ...reason.play.slice(0, step)));
    return {
      reason,
      step,
      position,
      markings: reasonMarkings(reason, position, step),
      stepTo: (to) =>
        setLatest({ reason, step: Math.min(Math.max(to, 0), reason.play.length), goal: 0 }),
      playOut: () => setLatest({ reason, step: step + 1, goal: reason.play.length }),
    };
  }, [game, reason, step]);
}
