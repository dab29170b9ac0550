import { type Size, START } from "dropfour";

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

/** Leaves room within two seconds for the last slice and for a slow device. */
const MOVE_SECONDS = 1.2;

/** How long a bot's move or a hint may take. The standard board is always solved. */
export const moveSeconds = (size: Size): number | undefined =>
  isStandard(size) ? undefined : MOVE_SECONDS;

/** A large board could take days, so its analysis rests after this long. */
const RESTING_AFTER_SECONDS = 15;

export const searchSeconds = (size: Size): number | undefined =>
  isStandard(size) ? undefined : RESTING_AFTER_SECONDS;
