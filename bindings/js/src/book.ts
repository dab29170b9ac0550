import type { Engine } from "./engine.js";
import { wholeNumber } from "./error.js";
import type { Size } from "./types.js";

export interface BookInfo extends Size {
  /** The most discs that a position in the book has. */
  readonly depth: number;
  /** For each number of discs, how much of the file's start such positions need. */
  readonly bytesUpTo: readonly number[];
}

/**
 * Checks a book and puts a copy to use; a refused one leaves the earlier book in place. With a
 * `depth`, an even number of discs, the start of the file is enough.
 */
export function setBook(engine: Engine, bytes: Uint8Array, depth?: number): BookInfo {
  return engine.call("set_book", bytes, depth === undefined ? -1 : wholeNumber("depth", depth));
}
