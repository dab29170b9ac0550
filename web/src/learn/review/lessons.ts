import type { Color, Finding, Findings, MoveReview } from "dropfour";
import type { Review } from "../../engine/jobs";
import { otherColor } from "../../game/words";

/** A move that has a finding. */
export interface Lesson {
  /** From 1. */
  readonly number: number;
  readonly move: MoveReview;
  readonly finding: Finding;
}

export const lessonsOf = (moves: Review, findings: Findings): Lesson[] =>
  findings.moves.flatMap((finding, index) => {
    const move = moves[index];
    return finding && move ? [{ number: index + 1, move, finding }] : [];
  });

/** Whether there is a finding that counts against the move. */
export const isFault = (finding: Finding | null | undefined): boolean =>
  !!finding && finding.code !== "shows_win";

/** A fault that left the outcome as it was, so that accuracy does not count it. */
export const isSlip = (move: MoveReview, finding: Finding | null | undefined): boolean =>
  !move.mistake && isFault(finding);

/** A fault teaches its player, and a winner's move teaches the loser. */
export const learnerOf = ({ player }: MoveReview, finding: Finding | null): Color =>
  isFault(finding) ? player : otherColor(player);

export const lessonsFor = (lessons: readonly Lesson[], side?: Color): Lesson[] =>
  lessons.filter(({ move, finding }) => !side || learnerOf(move, finding) === side);
