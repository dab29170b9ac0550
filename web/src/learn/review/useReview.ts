import { type Findings, findings, type ReviewSummary, summarize } from "dropfour";
import { useMemo, useState } from "preact/hooks";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { isStandard } from "../../game/sizes";
import { type Lesson, lessonsOf } from "./lessons";
import { firstPlayed, type ReviewedGame } from "./players";

/** For each move of a board that has no opening book. */
const LARGE_BOARD_SECONDS = 3;
const SEARCH_ON_FACTOR = 10;

export interface RunningReview {
  readonly moves: Review;
  readonly summary: ReviewSummary;
  readonly findings: Findings;
  readonly lessons: readonly Lesson[];
  readonly done: boolean;
  /** The played moves that have no judgement so far. */
  readonly open: number;
  /** Gives each of them more time. */
  readonly searchOn: () => void;
}

/** A game's review as it comes. Moves that were not played in it are not judged. */
export function useReview(linked: ReviewedGame): RunningReview {
  const [patience, setPatience] = useState(LARGE_BOARD_SECONDS);
  const request = {
    game: linked.game,
    from: firstPlayed(linked),
    seconds: isStandard(linked.game) ? undefined : patience,
  };
  const { value, done } = useJob("review", request);
  return useMemo(() => {
    const moves = value ?? linked.game.moves.map(() => null);
    const found = findings(rules, linked.game, moves, request.from);
    return {
      moves,
      findings: found,
      lessons: lessonsOf(moves, found),
      summary: summarize(rules, moves),
      done,
      open: moves.slice(request.from).filter((move) => move === null).length,
      searchOn: () => setPatience(patience * SEARCH_ON_FACTOR),
    };
  }, [value, done, linked]);
}
