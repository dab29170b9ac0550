/** Finding an order of moves for a large board can take a moment, so it stays off the page. */
import type { Color, Engine, PositionRecord, ReadOptions, Reconstruction, Size } from "dropfour";
import { fromCells, readAll } from "dropfour";
import { READ_BYTES } from "../limits";

export interface Excerpt {
  readonly records: readonly PositionRecord[];
  /** False if the input goes on past them. */
  readonly isWhole: boolean;
}

/** The first `most` records that end within `READ_BYTES`. */
export function readPositions(
  engine: Engine,
  { input, options, most }: { input: string | Uint8Array; options?: ReadOptions; most: number },
): Excerpt {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const isCut = bytes.length > READ_BYTES;
  const start = isCut ? bytes.subarray(0, READ_BYTES) : input;
  const records = readAll(engine, start, { adviceFor: "none", ...options, most: most + 1 });
  const [first] = records;
  const isRefusedWhole = first?.game === null && first.refusal.code.startsWith("BINARY");
  const isWhole = isRefusedWhole || (!isCut && records.length <= most);
  // The last record is one too many, or the cut may have gone through it.
  return { records: isWhole ? records : records.slice(0, -1), isWhole };
}

export function reconstruct(
  engine: Engine,
  board: { size: Size; cells: readonly (Color | null)[]; first?: Color },
): Reconstruction {
  return fromCells(engine, board.size, board.cells, board.first);
}
