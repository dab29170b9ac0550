import { boxOf, expect, test } from "../support/app";
import { expectCells, expectNoSidewaysScroll, link, needsBook } from "../support/learn";

test.beforeEach(needsBook);

test("a blunder in a lost game gets no tick, and its retry asks for a defence", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 680 });
  await app.open({ query: "?pos=4244146454&page=review&you=red&move=9" });
  const card = page.getByRole("region", { name: "This move" });
  await expect(app.button("E1, red, move 9: Allows a short loss")).toHaveText("E1?!");
  await expect(card).toContainText("E1 fails to block gold's four in a row at D6.");
  await expectCells(page.locator("main"), ".dashed", ["D6"]);
  const tools = await boxOf(page.locator(".learn-tools"));
  expect((await boxOf(card.locator(".reason"))).bottom, "no scrolling").toBeLessThan(tools.top);
  await expect(link(app, "Analyse").last()).toHaveAttribute("href", /pos=4244146454&move=9/);
  await expect(page.getByRole("list", { name: "Accuracy" })).toContainText(
    "You 33% 2 mistakes, 1 slip",
  );

  await link(app, "Retry this move").click();
  await expect(app.turn).toHaveText("Red to move and hold out");
  await app.type("e");
  await expect(app.turn).toHaveText("That move loses too soon");
  await app.button("Try again").click();
  await app.type("d");
  await expect(app.turn).toHaveText("Solved!");
});

test("a missed win in one is flagged, and a slow win does not solve its retry", async ({
  app,
  page,
}) => {
  await app.open({ query: "?pos=44444535332626&page=review" });
  await app.button("B2, red, move 13: Misses a short win").click();
  await expect(page.locator(".reason")).toHaveText("B2 wins in 15, but A1 wins at once.");
  await link(app, "Retry this move").click();
  await app.type("b");
  await expect(app.turn).toHaveText("That wins, but slowly");
  await page.keyboard.press("u");
  await app.type("a");
  await expect(app.remark).toHaveText("You win.");
  await expect(link(app, "Play on")).toHaveCount(0);
});

test("a game lost from the start says so, and has a move to retry", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: "?pos=414731572&first=gold&page=review&you=red" });
  const overview = page.getByRole("region", { name: "Overview" });
  await expect(overview).toContainText(
    "You were lost from the start, against best play. Learn from move 6: A2 lets gold win in 2",
  );
  await expect(page.getByRole("list", { name: "Moves" })).not.toContainText("✓");
  await expect(overview, "on a phone it comes first").toBeInViewport({ ratio: 1 });
  const board = await boxOf(page.locator(".board-body"));
  expect((await boxOf(overview)).bottom).toBeLessThan(board.top);
  await expectNoSidewaysScroll(app);
  await app.expectAccessible();

  await link(app, "Retry my mistakes").click();
  await expect(app.discs).toHaveCount(5);
});

test("against a perfect defence, the lesson is how the winner finished", async ({ app, page }) => {
  await app.open({ query: "?pos=414731572&first=gold&derived=6&page=review&you=red" });
  await expect(page.getByRole("region", { name: "Overview" })).toContainText(
    "Learn from move 7: E1 wins in 2, against the longest defence that there was.",
  );
  await link(app, "Retry my mistakes").click();
  await expect(app.turn).toHaveText("Gold to move and win");
});

test("the board and the sentence recommend one cell, and one move solves the retry", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 680 });
  await app.open({ query: "?pos=4644325435522361&page=review&you=red&move=5" });
  await expect(page.locator(".reason")).toContainText("C1 leaves B1 free");
  await expectCells(page.locator("main"), ".dashed", ["B1"]);
  await expect(app.button("Better: B1")).toBeVisible();

  await link(app, "Retry this move").click();
  await app.type("b");
  await expect(app.turn).toHaveText("Solved!");
  await expect(page.locator(".solution .reason")).toContainText("B1 draws");
  const tools = await boxOf(page.locator(".learn-tools"));
  expect((await boxOf(link(app, "Play on"))).bottom, "no scrolling").toBeLessThan(tools.top);
  await link(app, "Play on").click();
  await expect(page).toHaveURL(/pos=46442\d&page=play/);
  await app.type("a");
  await app.expectDisc("A1", "red");
});

test("you stay you after retrying the opponent's mistake", async ({ app, page }) => {
  await app.open({ query: "?pos=4445136455641566&page=review&you=red&move=14" });
  await link(app, "Retry this move").click();
  await expect(app.turn).toHaveText("Gold to move and win");
  await link(app, "Review").click();
  await expect(page.getByRole("list", { name: "Accuracy" }).getByRole("listitem")).toHaveText([
    /You 71%/,
    /Gold 66%/,
  ]);
});

test("a reload keeps the drill, its moves, and that it was helped", async ({ app, page }) => {
  const discs = (): Promise<string[]> =>
    app.discs.evaluateAll((all) => all.map((disc) => `${disc.getAttribute("data-cell")}`).sort());
  await app.open({ query: "?page=drill&drill=punish" });
  await app.type("?");
  await expect(app.remark).toContainText("Hint");
  await app.type(`${await page.locator(".dashed").getAttribute("data-cell")}`.charAt(0));
  await expect(app.turn).toHaveText("Right. Keep going");
  const before = await discs();

  await page.reload();
  await expect(app.remark).toHaveText("Keep the win: 5 moves to find.");
  expect(await discs()).toEqual(before);
  await expect(page).toHaveURL(/&helped=1/);
});

test("a drill does not go on from moves that threw its win away", async ({ app, page }) => {
  await app.open({ query: "?page=drill&drill=hold&seed=1&played=1414" });
  await expect(app.remark).toHaveText("Keep the win: 6 moves to find.");
  await expect(page).not.toHaveURL(/played/);
});
