import type { Game, Reason } from "dropfour";
import { useJob } from "../../engine/useJob";
import { searchSeconds } from "../../game/sizes";

export interface PendingReason {
  readonly reason: Reason | null;
  /** Its sentence, or why there is none yet. */
  readonly text: string;
}

/** Why a column has its verdict. A null column asks nothing. */
export function useReason(game: Game, column: number | null): PendingReason {
  const seconds = searchSeconds(game);
  const { value, done } = useJob("explain", column === null ? null : { game, column, seconds });
  const reason = value?.reason ?? null;
  const absence = done ? "No reason could be proven in time on a board this large." : "Working…";
  return { reason, text: reason?.text ?? absence };
}
