import { expect, test } from "@playwright/test";
import { inSlices } from "../../src/engine/jobs/slices";

/** How many slices an endless search gets, on a clock that moves only as `secondsOf` says. */
function slicesWithin(seconds: number, secondsOf: (slice: number) => number): number {
  let [count, milliseconds] = [0, 0];
  // Node 18 refuses a plain assignment.
  Object.defineProperty(performance, "now", { value: () => milliseconds, configurable: true });
  try {
    const search = (): { complete: boolean } => {
      milliseconds += 1000 * secondsOf(count++);
      return { complete: false };
    };
    Array.from(inSlices(search, seconds));
    return count;
  } finally {
    Reflect.deleteProperty(performance, "now");
  }
}

test("a search ends when its time is spent, but not because it was held up once", () => {
  expect(slicesWithin(1, () => 0.125)).toBe(8);
  expect(slicesWithin(1, (slice) => (slice === 0 ? 60 : 0.125))).toBe(7);
});
