import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";

const SMALL = { size: { width: 4, height: 4 } };
let engine: dropfour.Engine;

test.beforeEach(async () => {
  engine = await dropfour.createEngine({ memoryMiB: 8 });
});

test("a review is summed up, and a gap hides the deciding move before it", () => {
  const game = dropfour.read(engine, "1212121", SMALL);
  const moves = game.moves.map((_, index) => dropfour.reviewMove(engine, game, index));
  expect(moves[5]).toMatchObject({
    player: "gold",
    judgement: "throws_draw",
    before: "draw",
    after: "loss",
    better: 0,
    reason: { code: "fails_to_block", theme: "block", play: [1, 0] },
    betterReason: { code: "blocks_four" },
  });
  expect(dropfour.summarize(engine, moves)).toEqual({
    decidingMove: 5,
    red: { chances: 4, mistakes: 0, accuracy: 100 },
    gold: { chances: 3, mistakes: 1, accuracy: 66 },
  });
  expect(dropfour.summarize(engine, [...moves.slice(0, 6), null]).decidingMove).toBeNull();
});

test("a review's findings name the move to learn from, and its retry takes one move", () => {
  const game = dropfour.read(engine, "1212121", SMALL);
  const found = dropfour.findings(engine, game, dropfour.reviewGame(engine, game));
  expect(found).toMatchObject({ lessonMove: 5, lostFromStart: null });
  expect(found.moves.flatMap((finding) => finding?.code ?? [])).toEqual(["allows_short_loss"]);

  const before = { ...game, moves: game.moves.slice(0, 5) };
  const stateAfter = (column: number) =>
    dropfour.judgeRetry(engine, before, column, { finding: "allows_short_loss" }).attempt?.state;
  expect([stateAfter(0), stateAfter(1)]).toEqual(["solved", "failed"]);
});

test("a search that runs out of time claims nothing", () => {
  const game = dropfour.read(engine, "55", { size: { width: 10, height: 10 } });
  const limit = { seconds: 0.01 };
  expect(dropfour.explain(engine, game, 0, limit)).toEqual({ complete: false, reason: null });
  expect(dropfour.judgeAttempt(engine, game, 0, limit)).toEqual({ complete: false, attempt: null });
  expect(dropfour.reviewMove(engine, game, 0, limit)).toMatchObject({ judgement: "unjudged" });
});

test("a drill starts from a won position", () => {
  const size = { width: 6, height: 4 };
  const { game } = dropfour.startDrill(engine, "punish", { size, seed: 3 });
  expect(game).toMatchObject(size);
  expect(game && dropfour.solve(engine, game).outcome).toBe("win");
});

test("the coach refuses what does not exist", () => {
  const game = dropfour.read(engine, "1111", SMALL);
  expect(() => dropfour.explain(engine, game, 0)).toThrow(/full/);
  expect(() => dropfour.judgeAttempt(engine, game, 9)).toThrow(dropfour.EngineError);
  expect(() => dropfour.reviewMove(engine, game, 4)).toThrow(dropfour.EngineError);
  expect(() => dropfour.summarize(engine, Array(101).fill(null))).toThrow(dropfour.EngineError);
  expect(() => dropfour.startDrill(engine, "other" as dropfour.Drill)).toThrow(/no drill/);
});
