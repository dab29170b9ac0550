/** Late enough to be solved at once without the book. Columns count from 1. */

/** Red to move, with every kind of verdict. */
export const MIXED = "767424474644635633";
export const MIXED_VERDICTS = [
  "Column A, trap: loss in 12",
  "Column B, safe: a draw",
  "Column C, win in 10, best",
  "Column D, full",
  "Column E, trap: loss in 1",
  "Column F, win in 11",
  "Column G, trap: loss in 11",
];
/** Red to move, and lost. */
export const LOST = "464432333242264341";
export const DRAWN_GAME = "463234334447666645772223755523625571711111";
/** Red's last disc completes both diagonals. */
export const TWO_LINES = "3444457362673136655";
/** Whoever begins wins down column A. */
export const QUICK_WIN = "1212121";

export const columnsOf = (moves: string): number[] => [...moves].map((digit) => Number(digit) - 1);
