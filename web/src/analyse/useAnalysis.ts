import type { Analysis, Position } from "dropfour";
import { useState } from "preact/hooks";
import type { LiveAnalysis } from "../board/Verdicts";
import { useJob } from "../engine/useJob";
import { searchSeconds } from "../game/sizes";

export interface RunningAnalysis extends LiveAnalysis {
  /** Present once the search rests with verdicts still open. */
  readonly searchOn?: () => void;
  /** Present while it searches on, which has no limit. */
  readonly stop?: () => void;
}

/** The user's last word on the search of a position, and what was proven by then. */
interface Order {
  readonly position: Position;
  readonly searches: boolean;
  readonly proven?: Analysis;
}

/** The verdicts of a position as they are proven; null if switched off or the game is over. */
export function useAnalysis(position: Position, on: boolean): RunningAnalysis | null {
  const { game, over } = position;
  const [lastOrder, setOrder] = useState<Order>();
  const order = lastOrder?.position === position ? lastOrder : undefined;
  const isStopped = order?.searches === false;
  const seconds = order ? undefined : searchSeconds(game);
  const job = useJob("analysis", on && !over && !isStopped ? { game, seconds } : null);
  if (!on || over) return null;

  const value = job.value ?? order?.proven;
  const done = job.done || isStopped;
  const tell = (searches: boolean) => () => setOrder({ position, searches, proven: value });
  return {
    value,
    done,
    searchOn: done && !value?.complete ? tell(true) : undefined,
    stop: order && !done ? tell(false) : undefined,
  };
}
