import { openingBook } from "./assets.js";
import { setBook } from "./book.js";
import { createEngine, type Engine, type EngineOptions } from "./engine.js";

/** Starts an engine with this package's 7×6 opening book. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const [engine, book] = await Promise.all([createEngine(options), openingBook()]);
  setBook(engine, book);
  return engine;
}
