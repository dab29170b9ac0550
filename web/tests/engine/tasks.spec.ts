import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";

const { START, play } = dropfour;
let engine: dropfour.Engine;

test.beforeAll(async () => {
  engine = await dropfour.loadEngine({ memoryMiB: 8 });
});

test("a game may be text, a position or a record", () => {
  expect(play(engine, play(engine, START, 3), 3).game.moves).toEqual([3, 3]);
  expect(play(engine, "44", 4).game.moves).toEqual([3, 3, 4]);
  expect(dropfour.solve(engine, "4453").score).toBe(-2);
  expect(dropfour.position(engine, "?pos=5&size=5x4").game).toMatchObject({ width: 5, moves: [4] });
  for (const text of ["4444444", "44\u000053"]) {
    expect(() => dropfour.solve(engine, text), text).toThrow(dropfour.EngineError);
  }
});

test("a turn gives the reply, the position and how the game ended", () => {
  expect(dropfour.playTurn(engine, "121212", 0)).toMatchObject({
    column: null,
    position: { winner: "red", ending: "four" },
  });
  expect(dropfour.playTurn(engine, "121212", 6, { level: 1 })).toMatchObject({
    column: 1,
    position: { winner: "gold", ending: "four" },
  });
  const opened = dropfour.playTurn(engine, START, null);
  expect(opened).toMatchObject({ column: 3, proven: true, position: { ending: null } });
  expect(() => dropfour.playTurn(engine, START, -1)).toThrow("no such column");
});

test("the bot has a default limit wherever no book applies", async () => {
  const wide = { ...START, width: 10, height: 4 };
  expect(dropfour.moveSeconds(engine, START)).toBe(Infinity);
  expect(dropfour.moveSeconds(await dropfour.createEngine({ memoryMiB: 1 }), START)).toBe(2);
  expect(dropfour.botMove(engine, { ...wide, height: 10 })).toMatchObject({ proven: false });
  expect(dropfour.levelTitle(engine, 6)).toBe("Perfect");
  expect(dropfour.levelTitle(engine, 6, wide)).toBe("Strongest");
});

test("a column's verdict comes as a code too", () => {
  expect(dropfour.analyze(engine, "start").columns.slice(1, 4)).toMatchObject([
    { code: "trap", moves: 21, atMost: false, text: "Trap: loss in 21" },
    { code: "draw", moves: null },
    { code: "win", moves: 21 },
  ]);
});
