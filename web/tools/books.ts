import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { createEngine, setBook } from "../../bindings/js/src/index.js";

const MODULE = "virtual:books";
const RESOLVED = `\0${MODULE}`;
/**
 * The most discs in each part that is fetched before the whole book. The first is all that the
 * first screen needs, and the next has come before a player gets to its end.
 */
const OPENING_DEPTHS = [6, 8];

/** Checks the book at `path`, and ships its opening parts and its whole; none if it is missing. */
export function books(path: string): Plugin {
  return {
    name: "dropfour-books",
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      if (!existsSync(path)) {
        this.warn(`${path} is missing, so the page will play by search alone`);
        return "export default [];";
      }
      const bytes = readFileSync(path);
      const book = setBook(await createEngine({ memoryMiB: 1 }), bytes);
      const part = (name: string, source: Uint8Array, depth?: number): string => {
        const asset = this.emitFile({ type: "asset", name, source });
        return `{ url: import.meta.ROLLUP_FILE_URL_${asset}, depth: ${depth} }`;
      };
      const openings = OPENING_DEPTHS.filter((depth) => depth < book.depth).map((depth) =>
        part(`opening-${depth}.book`, bytes.subarray(0, book.bytesUpTo[depth]), depth),
      );
      const parts = [...openings, part("7x6.book", bytes)];
      return `export default [${parts.join(", ")}];`;
    },
  };
}
