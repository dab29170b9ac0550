/** Proves every figure and every claim of the guide with the solver. */
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";
import { cellName, columnLetter } from "../../src/game/words";
import { CHAPTERS } from "../../src/learn/guide/chapters";
import {
  type Claim,
  cellOf,
  type Figure,
  gameOf,
  type Point,
  wordsOf,
} from "../../src/learn/guide/content";
import { THEMES } from "../../src/learn/practice/themes";
import { BOOK_PATH } from "../support/paths";

type Game = dropfour.Game;

/** With fewer discs, a search without the book takes too long. */
const SEARCHABLE_DISCS = 11;

let engine: dropfour.Engine;
test.beforeAll(async () => {
  engine = await dropfour.createEngine({ memoryMiB: 32 });
  if (existsSync(BOOK_PATH)) dropfour.setBook(engine, readFileSync(BOOK_PATH));
});

const sorted = (list?: string): string[] => wordsOf(list).sort();

function landingCell(game: Game, column: number): string {
  return cellName({
    column,
    row: dropfour.position(engine, game).columns[column]?.discs.length ?? -1,
  });
}

function columnOf(game: Game, cell: string): number {
  const { column } = cellOf(cell);
  expect(landingCell(game, column), "where the disc lands").toBe(cell);
  return column;
}

const after = (game: Game, cells?: string): Game =>
  wordsOf(cells).reduce((now, cell) => dropfour.play(engine, now, columnOf(now, cell)).game, game);

const cellsWhere = (game: Game, holds: (column: dropfour.ColumnAnalysis) => boolean): string[] =>
  dropfour
    .analyze(engine, game)
    .columns.flatMap((column, index) => (holds(column) ? [landingCell(game, index)] : []));

const cellsWith = (game: Game, outcome: dropfour.Outcome): string[] =>
  cellsWhere(game, ({ verdict }) => verdict?.outcome === outcome);

function expectEach<Value>(claimed: Record<string, Value>, actual: (key: string) => unknown): void {
  expect(Object.fromEntries(Object.keys(claimed).map((key) => [key, actual(key)]))).toEqual(
    claimed,
  );
}

const planOf = (figure: Figure): dropfour.Plan =>
  dropfour.planFromCode(engine, gameOf(figure), figure.plan ?? "");

type Facts = Required<Omit<Claim, "after">>;

/** The type makes sure that no kind of claim goes unchecked. */
const PROOFS: {
  [Kind in keyof Facts]: (game: Game, claimed: Facts[Kind], figure: Figure) => void;
} = {
  wins: (game, cells) => expect(cellsWith(game, "win")).toEqual(sorted(cells)),
  draws: (game, cells) => expect(cellsWith(game, "draw")).toEqual(sorted(cells)),
  loses: (game, cells) => expect(cellsWith(game, "loss")).toEqual(sorted(cells)),
  best: (game, cells) => expect(cellsWhere(game, ({ best }) => best)).toEqual(sorted(cells)),
  verdicts: (game, texts) =>
    expectEach(texts, (cell) => dropfour.analyze(engine, game).columns[columnOf(game, cell)]?.text),
  reasons: (game, codes) =>
    expectEach(codes, (cell) => dropfour.explain(engine, game, columnOf(game, cell)).reason?.code),
  threats: (game, sides) =>
    expectEach(sides, (color) =>
      dropfour
        .threats(engine, game)
        .threats.filter((threat) => threat.color === color)
        .map(({ cell, playable }) => cellName(cell) + (playable ? "!" : ""))
        .sort()
        .join(" "),
    ),
  safeMoves: (game, count) => expect(dropfour.threats(engine, game).safeMoves).toMatchObject(count),
  discs: (game, colors) =>
    expectEach(colors, (cell) => {
      const { column, row } = cellOf(cell);
      return dropfour.position(engine, game).columns[column]?.discs[row];
    }),
  began: (game, color) => expect(game.first).toBe(color),
  result: (game, result) =>
    expect(dropfour.position(engine, game)).toMatchObject({
      over: true,
      winner: result === "draw" ? null : result,
    }),
  linesThrough: (game, counts) =>
    expectEach(counts, (cell) => dropfour.linesThrough(engine, game, cellOf(cell))),
  linesInAll: (game, count) => {
    let crossings = 0;
    for (let column = 0; column < game.width; column++) {
      for (let row = 0; row < game.height; row++) {
        crossings += dropfour.linesThrough(engine, game, { column, row });
      }
    }
    expect(crossings / 4).toBe(count);
  },
  oddColumns: (game, letters) => {
    const { columns } = dropfour.position(engine, game);
    const odd = columns.flatMap(({ discs }, at) => ((game.height - discs.length) % 2 ? [at] : []));
    expect(odd.map(columnLetter)).toEqual(sorted(letters));
  },
  startsIn: (game, cell, figure) => expect(planOf(figure).move).toBe(columnOf(game, cell)),
  rules: (_, texts, figure) => expect(planOf(figure).rules?.map(({ text }) => text)).toEqual(texts),
  endsOn: (_, cell, figure) => expect(planOf(figure).threat).toEqual(cellOf(cell)),
};

function prove<Kind extends keyof Facts>(
  game: Game,
  kind: Kind,
  claimed: Facts[Kind],
  figure: Figure,
): void {
  PROOFS[kind](game, claimed, figure);
}

/** It holds against every defence, for the position's exact outcome, and ends as it says. */
function provePlan(figure: Figure): void {
  const plan = planOf(figure);
  expect(figure.play).toBe("the plan");
  expect(dropfour.refutePlan(engine, plan)).toBeNull();
  expect(plan.goal).toBe(dropfour.solve(engine, plan.game).outcome);
  const found = dropfour.findPlan(engine, plan.game, { move: plan.move ?? 0, seconds: Infinity });
  expect(plan.why).toBe(found.why);
}

/** The ends of each line that wins or is threatened, and of each four within a longer one. */
function linesIn(game: Game): string[] {
  const threatened = dropfour.threats(engine, game).threats.flatMap(({ lines }) => lines);
  return [...dropfour.position(engine, game).lines, ...threatened].flatMap((cells) =>
    cells.slice(3).map((end, index) => [cells[index] ?? end, end].map(cellName).sort().join("-")),
  );
}

function proveFigure({ figure, claims }: Point): void {
  const game = gameOf(figure);
  expect(dropfour.position(engine, game)).toMatchObject({ toMove: "red", over: false });

  const dashed = sorted(figure.dashed);
  const continuations = ["", ...dashed, ...claims.map((claim) => claim.after)];
  const lines = continuations.flatMap((cells) => linesIn(after(game, cells)));
  for (const line of wordsOf(figure.outlined)) expect(lines, "an outline").toContain(line);

  if (figure.plan) return void provePlan(figure);
  if (dashed.length === 0) return void expect(figure.play ?? "both sides").toBe("both sides");
  const { outcome } = dropfour.solve(engine, game);
  const right = cellsWith(game, outcome);
  expect(right, "dashed cells keep the outcome").toEqual(expect.arrayContaining(dashed));
  for (const cell of wordsOf(figure.crossed)) {
    columnOf(game, cell);
    expect(right, "a crossed cell is a mistake").not.toContain(cell);
  }
  if (figure.play === "to the end") expect(outcome).toBe("win");
  if (figure.play === "one move") {
    expect(outcome).not.toBe("loss");
    expect(right, "every right move is dashed").toEqual(dashed);
  } else if (right.length > dashed.length) {
    const best = cellsWhere(game, (column) => column.best);
    expect(best, "if some right moves are not dashed, the dashed are best").toEqual(
      expect.arrayContaining(dashed),
    );
  }
}

/** So that the text cannot name a cell or a number that no claim covers. */
function expectTextCovered({ text, figure, claims }: Point): void {
  const tokens = (source: string): string[] => source.match(/\b[A-G]?\d+\b/g) ?? [];
  const proven = tokens(JSON.stringify([claims, figure.dashed, figure.crossed, figure.outlined]));
  const unproven = tokens([...text, figure.caption].join(" ")).filter(
    (token) => !proven.includes(token),
  );
  expect(unproven).toEqual([]);
}

for (const chapter of CHAPTERS) {
  test.describe(`the guide's chapter ${chapter.name}`, () => {
    for (const point of chapter.points) {
      test(point.title, () => {
        expectTextCovered(point);
        const game = gameOf(point.figure);
        const needsBook = game.moves.length < SEARCHABLE_DISCS;
        test.skip(needsBook && !existsSync(BOOK_PATH), "needs data/7x6.book");
        expect(point.claims).not.toEqual([]);
        for (const { after: cells, ...facts } of point.claims) {
          for (const [kind, claimed] of Object.entries(facts)) {
            prove(after(game, cells), kind as keyof Facts, claimed, point.figure);
          }
        }
        proveFigure(point);
      });
    }
  });
}

test("every theme of the engine has a chapter, and every chapter without plans a theme", () => {
  const themes = Object.keys(dropfour.titles(engine).themes).filter((name) => name !== "none");
  expect(THEMES.map(({ name }) => name)).toEqual(themes);
  const taught = new Set(THEMES.map(({ chapter }) => chapter));
  const withPuzzles = CHAPTERS.filter(({ points }) => !points.some(({ figure }) => figure.plan));
  expect([...taught]).toEqual(withPuzzles.map(({ name }) => name));
});
