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
  const [latest, setLatest] = useState<{ reason: Reason; step: number; byHand: boolean }>();
  const { step, byHand } =
    latest && latest.reason === reason ? latest : { step: from, byHand: false };

  useEffect(() => {
    if (!reason || byHand || step >= Math.min(until, reason.play.length)) return;
    const timer = setTimeout(
      () => setLatest({ reason, step: step + 1, byHand }),
      STEP_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [reason, step, byHand, until]);

  return useMemo(() => {
    if (!reason) return null;
    const position = positionOf(rules, continued(game, ...reason.play.slice(0, step)));
    return {
      reason,
      step,
      position,
      markings: reasonMarkings(reason, position, step),
      stepTo: (to) =>
        setLatest({ reason, step: Math.min(Math.max(to, 0), reason.play.length), byHand: true }),
    };
  }, [game, reason, step]);
}
