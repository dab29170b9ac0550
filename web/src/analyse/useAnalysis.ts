import type { Position } from "dropfour";
import { useState } from "preact/hooks";
import type { LiveAnalysis } from "../board/Verdicts";
import { useJob } from "../engine/useJob";
import { searchSeconds } from "../game/sizes";

export interface RunningAnalysis extends LiveAnalysis {
  /** Present once the search rests with verdicts still open. */
  readonly searchOn?: () => void;
}

/** The verdicts of a position as they are proven; null if switched off or the game is over. */
export function useAnalysis(position: Position, on: boolean): RunningAnalysis | null {
  const { game, over } = position;
  const [unlimited, setUnlimited] = useState<Position>();
  const seconds = unlimited === position ? undefined : searchSeconds(game);
  const { value, done } = useJob("analysis", on && !over ? { game, seconds } : null);
  if (!on || over) return null;
  return {
    value,
    done,
    searchOn: done && !value?.complete ? () => setUnlimited(position) : undefined,
  };
}
