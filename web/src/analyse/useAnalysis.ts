import type { Position } from "dropfour";
import { useState } from "preact/hooks";
import type { LiveAnalysis } from "../board/Verdicts";
import { useJob } from "../engine/useJob";
import { isStandard } from "../game/sizes";

/** A large board could take days, so its search rests after this long unless asked to go on. */
const RESTING_AFTER_SECONDS = 15;

export interface RunningAnalysis extends LiveAnalysis {
  /** Present once the search rests with verdicts still open. */
  readonly searchOn?: () => void;
}

/** The verdicts of a position as they are proven; null if switched off or the game is over. */
export function useAnalysis(position: Position, on: boolean): RunningAnalysis | null {
  const { game, over } = position;
  const [unlimited, setUnlimited] = useState<Position>();
  const seconds = isStandard(game) || unlimited === position ? undefined : RESTING_AFTER_SECONDS;
  const { value, done } = useJob("analysis", on && !over ? { game, seconds } : null);
  if (!on || over) return null;
  return {
    value,
    done,
    searchOn: done && !value?.complete ? () => setUnlimited(position) : undefined,
  };
}
