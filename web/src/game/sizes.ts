import { type Size, START } from "dropfour";
import { bookState } from "../engine/books";

export const STANDARD: Size = { width: START.width, height: START.height };

export const COMMON_SIZES: readonly Size[] = [
  { width: 4, height: 4 },
  { width: 5, height: 4 },
  { width: 6, height: 5 },
  STANDARD,
  { width: 8, height: 7 },
  { width: 8, height: 8 },
  { width: 9, height: 6 },
  { width: 9, height: 7 },
  { width: 10, height: 7 },
  { width: 10, height: 10 },
];

export const sizeKey = ({ width, height }: Size): string => `${width}x${height}`;
export const isStandard = (size: Size): boolean => sizeKey(size) === sizeKey(STANDARD);

/** A large board could take days, so its analysis rests after this long. */
const RESTING_AFTER_SECONDS = 15;

export const searchSeconds = (size: Size): number | undefined =>
  isStandard(size) ? undefined : RESTING_AFTER_SECONDS;

/**
 * The limit of a bot's move or a hint. It is the library's own, except that a move waits for a book
 * that is on its way, rather than be less than perfect.
 */
export const moveSeconds = (size: Size): number | undefined =>
  isStandard(size) && bookState.value === "coming" ? Infinity : undefined;
