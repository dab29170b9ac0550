import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";
import { MIXED } from "../support/games";

const ENDLESS = { ...dropfour.START, width: 10, height: 10 };
let worker: dropfour.EngineWorker;

test.beforeEach(async () => {
  worker = await dropfour.loadWorker({ memoryMiB: 8 });
});
test.afterEach(() => worker.close());

test("a worker answers as the blocking functions do", async () => {
  const engine = await dropfour.loadEngine({ memoryMiB: 8 });
  const bot = { level: 3, seed: 5 } as const;
  expect(await worker.solve(MIXED)).toEqual(dropfour.solve(engine, MIXED));
  expect(await worker.analyze(MIXED)).toEqual(dropfour.analyze(engine, MIXED));
  expect(await worker.bestLine(MIXED)).toEqual(dropfour.bestLine(engine, MIXED));
  expect(await worker.hint("44")).toEqual(dropfour.hint(engine, "44"));
  expect(await worker.botMove("44", bot)).toEqual(dropfour.botMove(engine, "44", bot));
  expect(await worker.playTurn("44", 0, bot)).toEqual(dropfour.playTurn(engine, "44", 0, bot));
  expect(await worker.explain(MIXED, 0)).toEqual(dropfour.explain(engine, MIXED, 0));
  const late = { from: MIXED.length - 2 };
  const review = await worker.reviewGame(MIXED, late);
  expect(review).toEqual(dropfour.reviewGame(engine, MIXED, late));
  expect(review.filter((move) => move !== null)).toHaveLength(2);
});

test("an endless search blocks neither the caller nor other jobs, and can be cancelled", async () => {
  const stop = new AbortController();
  let endless: Promise<unknown> | undefined;
  await new Promise((onProgress) => {
    endless = worker.analyze(ENDLESS, { signal: stop.signal, onProgress, urgent: true });
  });
  expect((await worker.solve("4453", { urgent: true })).score).toBe(-2);
  stop.abort();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
  await expect(worker.solve("4453", { signal: stop.signal })).rejects.toThrow();
  // An urgent job that still ran would starve this one.
  expect((await worker.solve("4453")).score).toBe(-2);
});

test("a limit ends a search with what is proven", async () => {
  expect((await worker.solve(ENDLESS, { seconds: 0.05 })).score).toBeNull();
  expect(await worker.reviewGame({ ...ENDLESS, moves: [4] }, { seconds: 0.05 })).toEqual([null]);
});

test("refusals keep their codes, and closing rejects what is left", async () => {
  await expect(worker.solve("4444444")).rejects.toBeInstanceOf(dropfour.EngineError);
  await expect(worker.botMove("1212121")).rejects.toMatchObject({ code: "game-over" });
  await expect(worker.solve("44", { seconds: 0 })).rejects.toMatchObject({ code: "argument" });
  await expect(dropfour.loadWorker({ memoryMiB: 0 })).rejects.toMatchObject({ code: "argument" });
  const endless = worker.solve(ENDLESS);
  worker.close();
  await expect(endless).rejects.toThrow("closed");
  await expect(worker.solve("44")).rejects.toThrow("closed");
});
