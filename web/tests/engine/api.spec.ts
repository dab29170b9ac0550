import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";
import { MIXED } from "../support/games";
import { BOOK_PATH } from "../support/paths";

const { START } = dropfour;
let engine: dropfour.Engine;

test.beforeEach(async () => {
  engine = await dropfour.createEngine({ memoryMiB: 8 });
});

function refusalOf(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof dropfour.EngineError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return "accepted";
}

test("the reader's messages have codes, and advice for whoever shows them", () => {
  const refusal = (options?: dropfour.ReadOptions) => {
    const [record] = dropfour.readAll(engine, "3302", options);
    return record?.game === null ? record.refusal : undefined;
  };
  expect(refusal()).toMatchObject({ code: "COLUMN_ZERO", arguments: ["3", "0", "1", "7"] });
  expect(refusal()?.text).toContain("use zeroBased: true");
  expect(refusal({ adviceFor: "program" })?.text).toContain("use --zero-based");
  expect(refusal({ adviceFor: "none" })?.text).toBe("move 3: there is no column 0, only 1 to 7");
});

test("FEN and derived moves are read and written", () => {
  const fen = "7/7/7/7/3y3/3r3 r";
  expect(dropfour.write(engine, dropfour.read(engine, fen), "fen")).toBe(fen);
  expect(dropfour.readAll(engine, "?pos=4453&derived=2")).toMatchObject([{ derived: 2 }]);
  expect(dropfour.write(engine, "4453", "link", { derived: 2 })).toBe("?pos=4453&derived=2");
});

test("it gives the published scores", () => {
  const score = (moves: string): number | null =>
    dropfour.solve(engine, dropfour.read(engine, moves)).score;
  expect(score("226744515337")).toBe(7);
  expect(score("1212121")).toBe(-18);
  const lastDisc = dropfour.read(engine, "211131416572345677654327654322345677654321");
  expect(dropfour.position(engine, lastDisc).winner).toBe("gold");
});

test("a search in slices only narrows, and ends with the whole answer", () => {
  const game = dropfour.read(engine, MIXED.slice(0, 14));
  const slices = [dropfour.analyze(engine, game, { seconds: 1e-6 })];
  while (!slices.at(-1)?.complete) slices.push(dropfour.analyze(engine, game, { seconds: 0.002 }));
  expect(slices.length).toBeGreaterThan(1);
  dropfour.forget(engine);
  const whole = dropfour.analyze(engine, game);
  expect(slices.at(-1)).toEqual(whole);
  for (const { position } of slices) {
    expect(position.lower).toBeLessThanOrEqual(whole.position.lower);
    expect(position.upper).toBeGreaterThanOrEqual(whole.position.upper);
  }
});

test("every readable format gives the position back, on a wide board too", () => {
  const game: dropfour.Game = { width: 10, height: 7, first: "gold", moves: [9, 9, 0, 4, 4] };
  const { columns } = dropfour.position(engine, game);
  for (const format of ["grid", "emoji", "json", "link"] as const) {
    const back = dropfour.read(engine, dropfour.write(engine, game, format));
    expect(dropfour.position(engine, back).columns, format).toEqual(columns);
  }
});

test("bad arguments are refused, never rounded or wrapped", () => {
  for (const column of [7, -1, 3.5, 259, Number.NaN]) {
    expect(refusalOf(() => dropfour.play(engine, START, 3, column))).toMatch(
      /^no-such-column: move 2/,
    );
  }
  expect(refusalOf(() => dropfour.position(engine, { ...START, width: 11 }))).toMatch(/^size/);
  expect(refusalOf(() => dropfour.position(engine, { ...START, width: 7.5 }))).toMatch(/^argument/);
  expect(refusalOf(() => dropfour.solve(engine, START, { seconds: 0 }))).toMatch(/^argument/);
  expect(refusalOf(() => dropfour.botMove(engine, dropfour.read(engine, "1212121")))).toMatch(
    /^game-over/,
  );
  expect(refusalOf(() => dropfour.read(engine, '44"\\'))).toMatch(/^input/);
  for (const input of [[3, 3], { moves: "44" }, 44, null]) {
    expect(refusalOf(() => dropfour.read(engine, input as never))).toMatch(/^argument: input is/);
  }
  expect(refusalOf(() => dropfour.fromCells(engine, START, ["red"]))).toMatch(/^argument/);
  expect(refusalOf(() => dropfour.setBook(engine, new Uint8Array(99)))).toMatch(/^book/);
});

test("calls do not leak memory", () => {
  const input = `${MIXED}\n`.repeat(200);
  const work = (): unknown => dropfour.readAll(engine, new TextEncoder().encode(input));
  work();
  const before = engine.memoryBytes;
  for (let round = 0; round < 100; round++) work();
  expect(engine.memoryBytes).toBe(before);
});

test("the opening part of the book judges the first moves without a search", () => {
  test.skip(!existsSync(BOOK_PATH), "needs data/7x6.book");
  const bytes = readFileSync(BOOK_PATH);
  const { bytesUpTo } = dropfour.setBook(engine, bytes);
  dropfour.setBook(engine, bytes.subarray(0, bytesUpTo[8]), 8);
  const { columns } = dropfour.analyze(engine, dropfour.read(engine, "44"));
  expect(columns.map(({ verdict }) => verdict?.score)).toEqual([-3, -3, -2, 1, -2, -3, -3]);
  expect(dropfour.statistics(engine).nodes).toBe(0);
});
