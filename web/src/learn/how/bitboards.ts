/**
 * The engine's arithmetic, spelled out for the reader. It only illustrates: whether a move is legal
 * or wins is still the engine's to say.
 */
import type { Cell, Position, Size } from "dropfour";

/** A column takes one bit more than its height. */
export const strideOf = ({ height }: Size): number => height + 1;
export const bitNumber = (size: Size, { column, row }: Cell): number =>
  column * strideOf(size) + row;

export interface Bitboards {
  /** The discs of the side to move. */
  readonly mover: bigint;
  readonly occupied: bigint;
}

export function bitboardsOf({ game, columns, toMove }: Position): Bitboards {
  let [mover, occupied] = [0n, 0n];
  columns.forEach(({ discs }, column) => {
    discs.forEach((color, row) => {
      const bit = 1n << BigInt(bitNumber(game, { column, row }));
      occupied |= bit;
      if (color === toMove) mover |= bit;
    });
  });
  return { mover, occupied };
}

/** The results of a drop's three operations. */
export function dropSteps(before: Position, column: number): Bitboards & { carried: bigint } {
  const { mover, occupied } = bitboardsOf(before);
  const carried = occupied + (1n << BigInt(bitNumber(before.game, { column, row: 0 })));
  return { mover: mover ^ occupied, carried, occupied: occupied | carried };
}

export interface ShiftTest {
  readonly direction: string;
  readonly shift: number;
  readonly pairs: bigint;
  readonly fours: bigint;
}

export function shiftTests(size: Size, discs: bigint): ShiftTest[] {
  const stride = strideOf(size);
  const shifts = { Column: 1, Row: stride, Rising: stride + 1, Falling: stride - 1 };
  return Object.entries(shifts).map(([direction, shift]) => {
    const pairs = discs & (discs >> BigInt(shift));
    return { direction, shift, pairs, fours: pairs & (pairs >> BigInt(2 * shift)) };
  });
}
