import { type Engine, secondsOf, started } from "./engine.js";
import { wholeNumber } from "./error.js";
import type { MoveReview } from "./review.js";
import type { GameLike, Limit } from "./types.js";

/** One entry for each move of the game; null where it has no judgement, or none yet. */
export type Review = readonly (MoveReview | null)[];

export interface ReviewOptions {
  /** The moves before this one are left out. */
  readonly from?: number;
  /** For each move. The review ends at the first that takes longer: earlier ones are harder. */
  readonly seconds?: number;
}

/** @internal A review under way, which holds memory of the engine until it is closed. */
export interface OpenReview {
  step(limit: Limit): { readonly complete: boolean; readonly moves: Review };
  close(): void;
}

/** @internal */
export function openReview(engine: Engine, game: GameLike, options: ReviewOptions): OpenReview {
  const seconds = secondsOf(options);
  const from = wholeNumber("from", options.from ?? 0);
  const { address, count } = started(engine).callOn<{ address: number; count: number }>(
    game,
    "review_new",
    from,
    seconds,
  );
  return {
    step: (limit) => started(engine).call("review_step", address, count, secondsOf(limit)),
    close: () => started(engine).call("review_free", address),
  };
}

/** Judges the moves of a game, from the last to the first. */
export function reviewGame(engine: Engine, game: GameLike, options: ReviewOptions = {}): Review {
  const review = openReview(engine, game, options);
  try {
    return review.step({}).moves;
  } finally {
    review.close();
  }
}
