import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { compileEngine, createEngine, read, setBook, solve } from "../../../bindings/js/src";
import { BOOK_PATH } from "../support/paths";

const FOLDER = process.env.DROPFOUR_POSITIONS;
const IS_FULL = Boolean(process.env.DROPFOUR_FULL);
const ALL = 1000;

/** The lines of each set that every run checks, and that `make test-wasm-full` does. */
const SETS = [
  ["7x6/end-easy", ALL, ALL],
  ["7x6/middle-easy", ALL, ALL],
  ["7x6/begin-easy", ALL, ALL],
  ["7x6/middle-medium", 400, ALL],
  ["7x6/begin-medium", 40, ALL],
  ["7x6/begin-hard", 0, ALL],
  ["9x5/endgame_L1", ALL, ALL],
  ["9x5/midgame_L1", ALL, ALL],
  ["9x5/midgame_L2", 60, ALL],
  ["9x5/opening_L1", 300, ALL],
  ["9x5/opening_L2", 0, 50],
] as const;

for (const build of ["simd", "plain"] as const) {
  for (const [name, usual, full] of SETS) {
    const count = IS_FULL ? full : usual;
    if (count === 0) continue;
    test(`the ${build} build scores ${count} of ${name}`, async () => {
      test.skip(!FOLDER, "needs DROPFOUR_POSITIONS");
      // By search alone, the hardest set would take hours.
      const needsBook = name === "7x6/begin-hard";
      test.skip(needsBook && !existsSync(BOOK_PATH), "needs data/7x6.book");
      if (IS_FULL) test.setTimeout(0);

      const engine = await createEngine({
        module: await compileEngine(build),
        memoryMiB: IS_FULL ? 104 : 16,
      });
      if (needsBook) setBook(engine, readFileSync(BOOK_PATH));
      const options = name.startsWith("9x5")
        ? { size: { width: 9, height: 5 }, zeroBased: true }
        : {};
      const lines = readFileSync(join(FOLDER ?? "", `${name}.txt`), "utf8")
        .trim()
        .split(/\r?\n/)
        .slice(0, count);
      const answers = lines.map((line) => {
        const [moves = ""] = line.split(" ");
        return `${moves} ${solve(engine, read(engine, moves, options)).score}`;
      });
      expect(answers).toHaveLength(count);
      expect(answers).toEqual(lines);
    });
  }
}
