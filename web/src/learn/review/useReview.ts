import { type ReviewSummary, summarize } from "dropfour";
import { useMemo, useState } from "preact/hooks";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import type { LinkedGame } from "../../game/links";
import { isStandard } from "../../game/sizes";

/** For each move of a board that has no opening book. */
const LARGE_BOARD_SECONDS = 3;
const SEARCH_ON_FACTOR = 10;

export interface RunningReview {
  readonly moves: Review;
  readonly summary: ReviewSummary;
  readonly done: boolean;
  /** The played moves that have no judgement so far. */
  readonly open: number;
  /** Gives each of them more time. */
  readonly searchOn: () => void;
}

/** A game's review as it comes. Moves that were worked out from a board are not judged. */
export function useReview(linked: LinkedGame | null): RunningReview {
  const [patience, setPatience] = useState(LARGE_BOARD_SECONDS);
  const request = linked && {
    game: linked.game,
    from: linked.derived,
    seconds: isStandard(linked.game) ? undefined : patience,
  };
  const { value, done } = useJob("review", request);
  return useMemo(() => {
    const moves = value ?? request?.game.moves.map(() => null) ?? [];
    return {
      moves,
      summary: summarize(rules, moves),
      done,
      open: moves.slice(request?.from).filter((move) => move === null).length,
      searchOn: () => setPatience(patience * SEARCH_ON_FACTOR),
    };
  }, [value, done, linked]);
}
