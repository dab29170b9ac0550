/** Text as a game, for the calls whose answer depends on the order of its moves. */
import type { Engine } from "./engine.js";
import { type ReadOptions, read, readAll } from "./notation.js";
import type { Game } from "./types.js";

/** @internal `derived` counts the first moves, whose order was worked out from a board. */
export function readWithOrder(
  engine: Engine,
  text: string,
  options: ReadOptions = {},
): { game: Game; derived: number } {
  const [record] = readAll(engine, text, { ...options, most: 1 });
  return { game: read(engine, text, options), derived: record?.game ? record.derived : 0 };
}
