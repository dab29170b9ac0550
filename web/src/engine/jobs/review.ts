import { type Engine, type Game, type MoveReview, reviewMove } from "dropfour";
import type { Steps } from "../protocol";
import { inSlices } from "./slices";

/** One entry for each move of the game; null where it has no judgement, or none yet. */
export type Review = readonly (MoveReview | null)[];

export interface ReviewRequest {
  readonly game: Game;
  /** The moves before this one are left out. */
  readonly from?: number;
  /** For each move. The review ends at the first that takes longer: earlier ones are harder. */
  readonly seconds?: number;
}

/** Goes from the last move to the first, since what is proven later shortens each search. */
export function* review(engine: Engine, { game, from = 0, seconds }: ReviewRequest): Steps<Review> {
  const moves: (MoveReview | null)[] = game.moves.map(() => null);
  for (let index = moves.length - 1; index >= from; index--) {
    const slices = inSlices((limit) => reviewMove(engine, game, index, limit), seconds);
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) yield;
    if (!slice.value.complete) break;
    moves[index] = slice.value;
    yield moves;
  }
  return moves;
}
