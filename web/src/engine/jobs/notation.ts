/** Finding an order of moves for a large board can take a moment, so it stays off the page. */
import type { Color, Engine, PositionRecord, ReadOptions, Reconstruction, Size } from "dropfour";
import { fromCells, readAll } from "dropfour";

export function readPositions(
  engine: Engine,
  { input, options }: { input: string | Uint8Array; options: ReadOptions },
): PositionRecord[] {
  return readAll(engine, input, options);
}

export function reconstruct(
  engine: Engine,
  board: { size: Size; cells: readonly (Color | null)[]; first?: Color },
): Reconstruction {
  return fromCells(engine, board.size, board.cells, board.first);
}
