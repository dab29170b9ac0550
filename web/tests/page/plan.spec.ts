import type { Locator } from "@playwright/test";
import { type App, boxOf, expect, test } from "../support/app";
import { enter, expectCells, expectNoSidewaysScroll, link } from "../support/learn";

/** Red wins: A, then answer on top, and otherwise drop in B. */
const SPARE_MOVES = "4333345447473342";
const SPARE_MOVES_PLAN = "win A ^ B @B4f2";
/** Red wins with C and by answering on top, through the odd threat at G5. */
const ODD_THREAT = "42452544522545631166642527";

const planQuery = (moves: string, code: string, more = ""): string =>
  `?pos=${moves}&page=plan&${new URLSearchParams({ plan: code })}${more}`;
const steps = (app: App): Locator => app.page.getByRole("list", { name: "The plan" });
const litStep = (app: App): Locator => steps(app).locator("[aria-current=step]");
const board = (app: App): Locator => app.page.locator(".board");

test("the analysis finds a plan, which a reload keeps", async ({ app, page }) => {
  await app.open({ query: `?pos=${ODD_THREAT}` });
  await enter(app.button("Plan"));
  await expect(app.turn).toHaveText("Red wins: drop in C, then follow 1 rule.");
  await expect(steps(app)).toContainText("your odd threat at G5");
  await expect(page.getByRole("region", { name: "Key" })).toContainText("follow-up");
  await expect(page).toHaveURL(/&plan=win\+C/);
  await page.reload();
  await expectCells(board(app), ".plan-sign.first", ["C2"]);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Analyse");
});

test("the key explains a cell that is both a trigger and a reply", async ({ app, page }) => {
  const code = "win E ^ ABCDFG>D B246C46E246F6G46 @E2f2";
  await app.open({ query: planQuery("4367636637", code) });
  await expect(board(app).locator(".plan-sign.pair").first()).toBeVisible();
  await expect(page.getByRole("region", { name: "Key" })).toContainText("one such cell");
});

test("a sentence shows its cells alone, on a small dark phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open({ query: planQuery(SPARE_MOVES, SPARE_MOVES_PLAN) });
  await expectCells(board(app), ".plan-sign.threat", ["B4"]);
  await expect(board(app).locator(".plan-sign.above")).toHaveCount(20);
  const second = page.getByRole("button", { name: "Rule 2: Otherwise drop in B." });
  await enter(second);
  await expectCells(board(app), ".plan-sign", ["B2", "B3", "B4", "B5", "B6"]);
  expect((await boxOf(board(app))).top, "the board stays in view").toBeGreaterThan(0);
  await enter(second);
  await expectCells(board(app), ".plan-sign.first", ["A1"]);
  await expectNoSidewaysScroll(app);
  await app.expectAccessible();
});

test("a link's plan is not believed, and a lost position says so", async ({ app, page }) => {
  await app.open({ query: planQuery(SPARE_MOVES, "win A B ^") });
  await expect(page.getByRole("alert")).toContainText("It breaks down after the moves A ");
  await expect(steps(app)).toHaveCount(0);
  await app.open({ query: planQuery(SPARE_MOVES, "win Z") });
  await expect(page.getByRole("alert")).toContainText("not the code of a plan for this board");

  await app.open({ query: `?pos=${ODD_THREAT}3&page=plan` });
  await expect(page.getByText("Gold loses against best play, so there is no plan.")).toBeVisible();
  await expect(app.button("Play it")).toBeDisabled();
  await app.type("a");
  await expect(app.turn).toContainText("Red wins: drop in");
});

test("each answer to an attempt to break it lights its sentence", async ({ app }) => {
  await app.open({ query: planQuery(SPARE_MOVES, SPARE_MOVES_PLAN, "&role=break") });
  await expect(litStep(app)).toHaveText("Start in A.");
  for (const [key, cell, sentence] of [
    ["g", "G4", "block if you must"],
    ["a", "A3", "Rule 1"],
    ["a", "A5", "Rule 1"],
    ["a", "B2", "Rule 2"],
  ] as const) {
    await app.type(key);
    await expect(app.turn).toHaveText(`The plan took ${cell}. Your move`);
    await expect(litStep(app)).toContainText(sentence);
  }
  await app.type("b");
  await expect(app.turn).toHaveText("The plan held");
  await expect(litStep(app)).toContainText("win at once");
  await app.button("Take back").click();
  await expect(app.turn).toHaveText("The plan took B2. Your move");
  await app.expectAccessible();
});

test("a plan that wins at once offers nothing to take back", async ({ app }) => {
  await app.open({ query: planQuery("121212", "win A", "&role=break") });
  await expect(app.remark).toHaveText("Red wins at once. You get no turn.");
});

test("playing from memory names the missed rule, and goes on to the win", async ({ app, page }) => {
  await app.open({ query: planQuery(ODD_THREAT, "win C ^ @G5z3", "&role=follow") });
  await page.getByRole("switch", { name: "Rules" }).click();
  await expectCells(board(app), ".plan-sign", []);
  await expect(steps(app)).toHaveCount(0);
  await app.type("a");
  await expect(app.turn).toHaveText("That is not the first move");
  await app.type("c");
  await expect(app.turn).toContainText("They took");
  await app.type((await app.turn.innerText()).includes("took A") ? "c" : "a");
  await expect(app.turn).toHaveText("You missed rule 1");
  await expect(app.remark).toHaveText("Answer on top.");
  await expect(app.discs, "a wrong disc is not dropped").toHaveCount(ODD_THREAT.length + 2);

  let column = (await board(app).locator(".dashed").getAttribute("data-cell"))?.charAt(0);
  for (let discs = ODD_THREAT.length + 4; column; discs += 2) {
    await app.type(column.toLowerCase());
    const hasMovedOn = async (): Promise<boolean> =>
      (await app.discs.count()) === discs || (await app.turn.innerText()).includes("You won");
    await expect.poll(hasMovedOn).toBe(true);
    column = /They took ([A-G])/.exec(await app.turn.innerText())?.[1];
  }
  await expect(app.remark).toHaveText("With 2 misses on the way.");
});

test("a plan in play outlasts a reload, another view and Back", async ({ app, page }) => {
  await app.open({ query: planQuery(SPARE_MOVES, SPARE_MOVES_PLAN, "&role=break") });
  await expect(litStep(app)).toHaveText("Start in A.");
  await app.type("a");
  const reached = "The plan took A3. Your move";
  await expect(app.turn).toHaveText(reached);
  await page.reload();
  await expect(app.turn).toHaveText(reached);

  await app.button("Play it").click();
  await page.getByRole("switch", { name: "Rules" }).click();
  await app.type("b");
  await app.button("Try to break it").click();
  await expect(app.turn).toHaveText(reached);
  await app.button("Play it").click();
  await link(app, "Analyse").last().click();
  await page.goBack();
  await expect(page.getByRole("switch", { name: "Rules" })).not.toBeChecked();
  await expect(page).toHaveURL(/&role=follow&misses=1&rules=off$/);

  // The plan would not have played G, so the line ends before it.
  await app.open({ query: planQuery(SPARE_MOVES, SPARE_MOVES_PLAN, "&role=follow&played=AAG?") });
  await expect(app.turn).toHaveText("They took A2. Your move");
});

test("only the signs that a follower may take are bright", async ({ app }) => {
  const bright = ".plan-sign:not(.faint, .threat)";
  const after = (played: string): string =>
    planQuery(SPARE_MOVES, SPARE_MOVES_PLAN, `&role=follow&played=${played}`);
  await app.open({ query: after("AA") });
  await expect(app.remark).toHaveText("Win, block, or take the smallest bright number.");
  await expectCells(board(app), bright, ["B2", "A3"]);
  await app.open({ query: after("AAAAAA") });
  await expectCells(board(app), bright, ["B2"]);
});

test("the coach shows the plan in a game", async ({ app, page }) => {
  await app.open({ settings: { level: 6 }, moves: ODD_THREAT });
  await app.button("Why?").click();
  await app.button("Plan").click();
  await expectCells(board(app), ".plan-sign.threat", ["G5"]);
  await app.expectAccessible();
  await link(app, "Play it").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Play the plan");
});

test("a plan stands in place of a rule of thumb, in the coach and the review", async ({
  app,
  page,
}) => {
  const drawn = "42455554422266646524562";
  await app.open({ query: `?pos=${drawn}` });
  await page.getByRole("switch", { name: "Coach" }).click();
  await app.button("Why F?").click();
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(
    "F6 holds the draw by this plan",
  );
  await expectCells(board(app), ".plan-sign.first", ["F6"]);

  await app.open({ query: `?pos=${drawn}6&page=review&derived=${drawn.length}` });
  const card = page.getByRole("region", { name: "This move" });
  await expect(card).toContainText("F6 holds the draw by this plan");
  await expect(board(app).locator(".plan-sign").first()).toBeVisible();
  await app.expectAccessible();
});

test("a review says when each side had a simple plan, and shows it", async ({ app, page }) => {
  await app.open({ query: `?pos=${SPARE_MOVES}5522&page=review&derived=16&you=red` });
  await expect(page.getByRole("region", { name: "Plans" }).locator("p")).toContainText([
    "At move 17, a simple plan would have won for you.",
    "From move 18 on, a simple plan wins for gold.",
  ]);
  await link(app, /^Show it/)
    .first()
    .click();
  await expect(app.turn).toContainText("Red wins: drop in");
  await expect(app.discs).toHaveCount(SPARE_MOVES.length);
});
