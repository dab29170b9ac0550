import { type Engine, started } from "./engine.js";
import { EngineError, wholeNumber } from "./error.js";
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
  if (!ArrayBuffer.isView(bytes)) {
    throw new EngineError("argument", "a book is a Uint8Array; wrap an ArrayBuffer in one");
  }
  return started(engine).call(
    "set_book",
    bytes,
    depth === undefined ? -1 : wholeNumber("depth", depth),
  );
}
