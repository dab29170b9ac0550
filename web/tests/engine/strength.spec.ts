import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";

let engine: dropfour.Engine;

test.beforeAll(async () => {
  engine = await dropfour.createEngine({ memoryMiB: 8 });
});

test("at a level's Elo the bot plays as that level", () => {
  const game = dropfour.read(engine, "226744515337");
  const { levels, lowest, highest, newcomer } = dropfour.eloScale(engine);
  expect([lowest, newcomer, highest]).toEqual([0, levels[1], levels[5]]);
  for (const level of dropfour.LEVELS) {
    for (const seed of [1, 2, 3]) {
      const rated = dropfour.ratedMove(engine, game, { elo: levels[level - 1] ?? NaN, seed });
      expect(rated).toEqual(dropfour.botMove(engine, game, { level, seed }));
    }
  }
});

test("the bot adapts by shrinking steps", () => {
  expect(dropfour.adaptElo(engine, 800, 0, "win")).toBe(1000);
  expect(dropfour.adaptElo(engine, 800, 4, "loss")).toBe(700);
  expect(dropfour.adaptElo(engine, 800, 4, "draw")).toBe(800);
  expect(dropfour.adaptElo(engine, 10, 0, "loss")).toBe(0);
});

test("what is no Elo or no outcome is refused", () => {
  expect(() => dropfour.ratedMove(engine, dropfour.START, { elo: NaN })).toThrow(/elo must be/);
  expect(() => dropfour.adaptElo(engine, 800, 0, "won" as "win")).toThrow(/not won/);
});

test("a worker plays the same rated move, from text too", async () => {
  const worker = await dropfour.loadWorker({ memoryMiB: 8 });
  for (const options of [
    { elo: 300, seed: 4 },
    { elo: 9000, seed: 4 },
  ]) {
    const expected = dropfour.ratedMove(engine, "226744515337", options);
    expect(await worker.ratedMove("226744515337", options)).toEqual(expected);
  }
  worker.close();
});
