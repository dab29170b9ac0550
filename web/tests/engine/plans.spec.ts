import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";

const PATIENT = { seconds: 300 };
const COURSE = new URL("../../../bindings/js/assets/course.tsv", import.meta.url);

let engine: dropfour.Engine;

test.beforeAll(async () => {
  engine = await dropfour.createEngine({ memoryMiB: 8 });
});

test("a plan is plain data that wins against its defence", () => {
  const found = dropfour.findPlan(engine, "4244462411223467", PATIENT);
  expect(found).toMatchObject({ complete: true, player: "red", goal: "win" });
  expect(found.rules).toMatchObject([{ after: null, take: "above", text: "Answer on top." }]);

  const plan = JSON.parse(JSON.stringify(found));
  expect(dropfour.refutePlan(engine, plan)).toBeNull();
  let now = dropfour.position(engine, plan.game);
  while (!now.over) {
    const [asked] = dropfour.followPlan(engine, plan, now).columns;
    now = dropfour.play(engine, now, asked ?? dropfour.planDefence(engine, plan, now, 5) ?? -1);
  }
  expect(now.winner).toBe("red");
});

test("text that goes on from a plan has its size, and must show the last move", () => {
  const wide = dropfour.read(engine, "5566", { size: { width: 9, height: 7 } });
  const plan = dropfour.planFromCode(engine, wide, "win G");
  expect(dropfour.followPlan(engine, plan, "556674")).toMatchObject({ step: "win", columns: [7] });
  expect([3, 7]).toContain(dropfour.planDefence(engine, plan, "55667"));

  const onTop = dropfour.planFromCode(engine, "4244462411223467", "win G ^");
  const grid = (moves: string): string => dropfour.write(engine, moves, "grid");
  expect(dropfour.followPlan(engine, onTop, grid("4244462411223467")).columns).toEqual([6]);
  expect(() => dropfour.followPlan(engine, onTop, grid("424446241122346771"))).toThrow(/last move/);
});

test("a code proves nothing until it is checked", () => {
  const wrong = dropfour.planFromCode(engine, "4333345447473342", "win A ^ E");
  expect(dropfour.refutePlan(engine, wrong)?.[0]).toBe(0);
  expect(() => dropfour.planFromCode(engine, "444444", "win D")).toThrow(/not the code of a plan/);
});

test("a lost position, a losing first move and an unproven position have no rules", () => {
  expect(dropfour.findPlan(engine, "121213", { ...PATIENT, move: 0 }).rules).toEqual([]);
  expect(dropfour.findPlan(engine, "121212", { ...PATIENT, move: 6 }).goal).toBeNull();
  expect(dropfour.findPlan(engine, "33445", PATIENT)).toMatchObject({ goal: null, rules: null });
  const far = { ...dropfour.START, width: 10, height: 10 };
  expect(dropfour.findPlan(engine, far, { seconds: 0.01 })).toMatchObject({
    goal: "unknown",
    complete: false,
  });
});

test("the package's course follows a game, and covers all games once it is known", () => {
  expect(() => dropfour.followCourse(engine, "4")).toThrow(/no course/);
  const cards = dropfour.setCourse(engine, readFileSync(COURSE, "utf8"));
  expect(cards[0]).toMatchObject({ game: dropfour.START, ruleCount: null });
  expect(dropfour.followCourse(engine, "34")).toMatchObject({ leftAt: 0, columns: [3] });
  const grid = (game: dropfour.GameLike): string => dropfour.write(engine, game, "grid");
  for (const [card, { game }] of cards.slice(0, 30).entries()) {
    expect(dropfour.followCourse(engine, grid(game))).toMatchObject({ card, leftAt: null });
  }
  expect(() => dropfour.followCourse(engine, grid("1177"))).toThrow(/no card/);
  const share = (isKnown: boolean) =>
    dropfour.courseCoverage(engine, Array(cards.length).fill(isKnown), 6);
  expect([share(false), share(true)]).toEqual([0, 1]);
});
