import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";

const WITHOUT_ENGINE = /^(EngineError|fastestBuild|(compile|create|load)(Engine|Worker))$/;
const functions = Object.entries(dropfour).filter(
  ([name, value]) => typeof value === "function" && !WITHOUT_ENGINE.test(name),
) as [string, (...args: unknown[]) => unknown][];

/** Won in one, on the smallest board, so that no call that is accepted has far to search. */
const GAME = { width: 4, height: 4, first: "red", moves: [0, 1, 0, 1, 0, 1] };
const MISTAKES = [undefined, null, 1, 1n, "x", [], {}, GAME, { seed: "1" }, { seconds: null }];

test("whatever a function is given, it answers or throws an EngineError", async () => {
  const engine = await dropfour.createEngine({ memoryMiB: 1 });
  const lists = MISTAKES.flatMap((a) => MISTAKES.flatMap((b) => MISTAKES.map((c) => [a, b, c])));
  const raw = new Map<string, string>();
  for (const [name, call] of functions) {
    const calls = [
      ...MISTAKES.map((each) => [each, GAME, 0]),
      ...lists.map((list) => [engine, ...list]),
    ];
    for (const args of calls) {
      try {
        call(...args);
      } catch (error) {
        if (!(error instanceof dropfour.EngineError)) raw.set(name, String(error));
      }
    }
  }
  expect(functions.length).toBeGreaterThan(25);
  expect(Object.fromEntries(raw)).toEqual({});
});

test("an engine that was left out or not awaited is named as the cause", () => {
  for (const wrong of ["4453", dropfour.createEngine({ memoryMiB: 1 })]) {
    expect(() => dropfour.solve(wrong as never, "4453")).toThrow("await loadEngine()");
  }
});
