import { boxOf, expect, QUIET, test } from "../support/app";
import { DRAWN_GAME, MIXED, QUICK_WIN, TWO_LINES } from "../support/games";

test("a newcomer meets level 2, as red, with analysis on", async ({ app, page }) => {
  await app.open();
  await expect(app.button("Play the bot")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Bot level")).toHaveValue("2");
  await expect(page.getByRole("switch", { name: "Analysis" })).toBeChecked();
  await expect(page.locator(".board-base span")).toHaveText([..."ABCDEFG"]);
  expect((await boxOf(app.button("Two players"))).bottom).toBeLessThan(
    (await boxOf(app.column("A"))).top,
  );
  await app.column("D").click();
  await app.expectDisc("D1", "red");
  await expect(page.locator('.disc[data-color="gold"]')).toHaveCount(1);
  await expect(app.turn).toHaveText("Your move");
});

test("discs stack, a preview shows where, and a full column takes none", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.column("C").click();
  await expect(app.turn).toHaveText("Gold to move");
  await expect(page.locator(".ghost")).toHaveAttribute("data-cell", "C2");
  await app.type("33333");
  await app.expectDisc("C6", "gold");
  await expect(app.column("C")).toHaveAccessibleName("Column C, full");
  await app.column("C").click({ force: true });
  await expect(page.locator(".ghost")).toHaveCount(0);
  await app.type("1");
  await app.expectDisc("A1", "red");
  await expect(app.discs).toHaveCount(7);
});

for (const [name, moves, lines] of [
  ["a vertical four", QUICK_WIN, ["A1 A2 A3 A4"]],
  ["five in a row", "112244553", ["A1 B1 C1 D1 E1"]],
  ["two lines at once", TWO_LINES, ["D4 E3 F2 G1", "C1 D2 E3 F4"]],
] as const) {
  test(`${name} ends the game and is outlined in white`, async ({ app, page }) => {
    await app.open({ settings: QUIET });
    await app.type(`${moves}7`);
    await expect(app.result).toContainText("Red wins");
    await expect(app.result).toContainText("Red 1 – 0 Gold");
    await expect(app.discs).toHaveCount(moves.length);
    const winning = new Set(lines.join(" ").split(" "));
    await expect(page.locator(".disc:not(.dimmed)")).toHaveCount(winning.size);
    const outlines = page.locator(".outline");
    await expect(outlines).toHaveCount(lines.length);
    for (const [index, cells] of lines.entries()) {
      await expect(outlines.nth(index)).toHaveAttribute("data-cells", cells);
      await expect(outlines.nth(index)).toHaveCSS("stroke", "rgb(255, 255, 255)");
      const outline = await boxOf(outlines.nth(index));
      for (const cell of cells.split(" ")) {
        const disc = await boxOf(app.disc(cell));
        expect(disc.left >= outline.left && disc.right <= outline.right).toBe(true);
        expect(disc.top >= outline.top && disc.bottom <= outline.bottom).toBe(true);
      }
    }
  });
}

test("a full board with no line is a draw", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type(DRAWN_GAME);
  await expect(app.result).toContainText("A draw");
  await expect(page.locator(".outline")).toHaveCount(0);
  await app.expectScore(0, 0, 1);
});

test("the series alternates, outlasts a reload, and is reset apart", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type(QUICK_WIN);
  await app.button("Next game").click();
  await expect(app.turn).toHaveText("Gold to move");
  await app.type("121");
  await page.reload();
  await app.expectDisc("A2", "gold");
  await app.type("2121");
  await expect(app.result).toContainText("Gold wins");
  await app.button("Next game").click();
  await expect(app.turn).toHaveText("Red to move");
  await app.expectScore(1, 1);

  await app.button("Play the bot").click();
  await app.expectScore(0, 0);
  await app.button("Two players").click();
  await app.button("Reset score").click();
  await app.expectScore(0, 0);
  await app.button("Bring it back").click();
  await app.expectScore(1, 1);
  await app.button("Reset score").click();
  await page.reload();
  await app.expectScore(0, 0);
});

test("undoing a finished game never counts it twice", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type(QUICK_WIN);
  await app.button("Undo").click();
  await app.expectScore(0, 0);
  await app.button("Redo").click();
  await app.expectScore(1, 0);
  await page.reload();
  await app.type("u1");
  await app.expectScore(1, 0);
  await app.type("u32");
  await expect(app.result).toContainText("Gold wins");
  await app.expectScore(0, 1);
  const finished = Object.entries(await app.storage())
    .filter(([key]) => key.startsWith("dropfour.finished."))
    .map(([, text]) => JSON.parse(text).data);
  expect(finished.map(({ result }) => result).sort()).toEqual(["gold", "red"]);
  expect(finished).toContainEqual({
    game: { width: 7, height: 6, first: "red", moves: [0, 1, 0, 1, 0, 1, 0] },
    mode: "two-players",
    level: null,
    result: "red",
    finishedAt: expect.any(Number),
  });
});

test("against the bot, undo and redo take a whole turn", async ({ app, page }) => {
  await app.open({ settings: { analysis: false } });
  await expect(app.button("Undo")).toBeDisabled();
  await app.type("4");
  await expect(app.discs).toHaveCount(2);
  const reply = await page.locator('.disc[data-color="gold"]').getAttribute("data-cell");
  await app.button("Undo").click();
  await expect(app.discs).toHaveCount(0);
  await app.button("Redo").click();
  await app.expectDisc("D1", "red");
  await app.expectDisc(reply ?? "", "gold");
  await expect(app.turn).toHaveText("Your move");
});

test("the bot wins a whole game, for its own level's score, and begins the next", async ({
  app,
  page,
}) => {
  await app.open({ settings: { level: 5, analysis: false } });
  while (!(await app.result.isVisible())) {
    await app.columns.and(page.locator('[aria-disabled="false"]')).first().click();
    await expect(app.turn).not.toHaveText("The bot is thinking…");
  }
  await expect(app.result).toContainText("The bot wins");
  await app.expectScore(0, 1);
  await app.button("Next game").click();
  await expect(app.discs).toHaveCount(1);
  await expect(app.discs).toHaveAttribute("data-color", "gold");
  await expect(app.button("Undo")).toBeDisabled();
  await page.getByLabel("Bot level").selectOption("4");
  await app.expectScore(0, 0);
});

test("dashed hints beat the perfect bot in just the promised moves", async ({ app, page }) => {
  await app.open({ settings: { level: 6 }, moves: MIXED });
  const dashed = page.locator(".dashed");
  for (let distance = 10; distance > 0; distance--) {
    await expect(app.remark).toHaveText(`With best play red wins in ${distance}.`);
    await expect(app.turn).toHaveText("Your move");
    await app.type("?");
    await expect(dashed).not.toHaveCSS("stroke-dasharray", "none");
    const cell = (await dashed.getAttribute("data-cell")) ?? "";
    await expect(app.remark).toHaveText(`Hint: ${cell} is best.`);
    await app.type(cell.charAt(0));
    await app.expectDisc(cell, "red");
    await expect(dashed).toHaveCount(0);
  }
  await expect(app.result).toContainText("You win!");
});

test("fast clicks are neither lost nor played for the bot", async ({ app, page }) => {
  await app.open({ settings: { analysis: false } });
  const clickAtOnce = (columns: number[]): Promise<void> =>
    app.columns.evaluateAll((buttons: HTMLElement[], chosen) => {
      for (const column of chosen) buttons[column]?.click();
    }, columns);
  await clickAtOnce([0, 6, 1]);
  await expect(app.discs).toHaveCount(6);
  await expect(page.locator('.disc[data-color="red"]')).toHaveCount(3);
  const { game } = JSON.parse((await app.storage())["dropfour.table.bot-2.7x6"] ?? "").data;
  expect([game.moves[0], game.moves[2], game.moves[4]]).toEqual([0, 6, 1]);

  await app.button("Two players").click();
  await expect(app.discs).toHaveCount(0);
  await clickAtOnce([3, 3, 3, 2]);
  await app.expectDisc("D3", "red");
  await app.expectDisc("C1", "gold");
});

test("a game that New game cleared can be brought back, and is saved again", async ({ app }) => {
  await app.open({ settings: QUIET, moves: "4453" });
  await app.button("New game").click();
  await expect(app.discs).toHaveCount(0);
  await app.button("Bring it back").click();
  await expect(app.discs).toHaveCount(4);
  await app.page.reload();
  await app.expectDisc("C1", "gold");
  await expect(app.turn).toHaveText("Red to move");
});

test("a score that is brought back leaves out a game undone since the reset", async ({ app }) => {
  await app.open({ settings: QUIET });
  await app.type(`${QUICK_WIN}n${QUICK_WIN}`);
  await app.expectScore(1, 1);
  await app.button("Reset score").click();
  await app.type("u");
  await app.button("Bring it back").click();
  await app.expectScore(1, 0);
});
