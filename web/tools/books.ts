import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { createEngine, setBook } from "../../bindings/js/src/index.js";

const MODULE = "virtual:books";
const RESOLVED = `\0${MODULE}`;
/** The book's opening part is the deepest of these that fits its share of the first load. */
const OPENING_DEPTHS = [8, 6, 4];
const OPENING_BYTES = 130_000;

/** Checks the book at `path`, and ships its opening part and its whole; none if it is missing. */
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
      const parts = [part("7x6.book", bytes)];
      const depth = OPENING_DEPTHS.find(
        (discs) => (book.bytesUpTo[discs] ?? Infinity) <= OPENING_BYTES,
      );
      if (depth !== undefined && depth < book.depth) {
        parts.unshift(part("opening.book", bytes.subarray(0, book.bytesUpTo[depth]), depth));
      }
      return `export default [${parts.join(", ")}];`;
    },
  };
}
