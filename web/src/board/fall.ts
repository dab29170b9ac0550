/** A disc is let go this many cells above the top row. */
export const RELEASE_CELLS = 1.1;
export const MILLISECONDS_FOR_ONE_CELL = 190;

export interface Fall {
  readonly cells: number;
  readonly milliseconds: number;
}

/** Under constant acceleration, time grows as the square root of distance. */
export function fallTo(row: number, height: number): Fall {
  const cells = RELEASE_CELLS + height - 1 - row;
  return { cells, milliseconds: Math.round(MILLISECONDS_FOR_ONE_CELL * Math.sqrt(cells)) };
}

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
