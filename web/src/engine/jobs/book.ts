import { type BookInfo, type Engine, setBook } from "dropfour";

export function openBook(engine: Engine, book: { bytes: Uint8Array; depth?: number }): BookInfo {
  return setBook(engine, book.bytes, book.depth);
}
