import { setBook } from "./book.js";
import { createEngine, type Engine, type EngineOptions } from "./engine.js";
import { readBytes } from "./files.js";

/** Starts an engine with this package's 7×6 opening book. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const [engine, book] = await Promise.all([
    createEngine(options),
    readBytes(new URL("../assets/7x6.book", import.meta.url)),
  ]);
  setBook(engine, book);
  return engine;
}
