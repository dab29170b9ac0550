/** The board being set up. It may be any arrangement of discs, possible or not. */
import type { Cell, Color, Size } from "dropfour";
import * as v from "valibot";
import { ColorSchema, SizeSchema } from "../game/schemas";
import { STANDARD } from "../game/sizes";
import { Slot } from "../storage/slot";

export interface Draft {
  readonly size: Size;
  /** Row by row from the bottom. */
  readonly cells: readonly (Color | null)[];
  /** Who began, where the discs leave that open. */
  readonly first: Color;
}

const schema = v.pipe(
  v.object({ size: SizeSchema, cells: v.array(v.nullable(ColorSchema)), first: ColorSchema }),
  v.check(({ size, cells }) => cells.length === size.width * size.height),
);

export const emptyDraft = (size: Size): Draft => ({
  size,
  cells: Array(size.width * size.height).fill(null),
  first: "red",
});

export const draft = new Slot<Draft>("set-up", { version: 1, schema }, emptyDraft(STANDARD));

export const colorAt = ({ size, cells }: Draft, { column, row }: Cell): Color | null =>
  column < size.width ? (cells[row * size.width + column] ?? null) : null;

export function paint({ column, row }: Cell, color: Color | null): void {
  const { size, cells } = draft.get();
  draft.update({ cells: cells.with(row * size.width + column, color) });
}

/** Empty, red, gold, and empty again. */
export function cycle(cell: Cell): void {
  const next = { none: "red", red: "gold", gold: null } as const;
  paint(cell, next[colorAt(draft.get(), cell) ?? "none"]);
}
