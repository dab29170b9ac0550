import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, QUIET, stored, test } from "../support/app";
import { QUICK_WIN } from "../support/games";
import { expectNoSidewaysScroll, link, lostGame, needsBook, THROWN } from "../support/learn";

const GAMES = "?page=games";
const SMALL = { width: 4, height: 4, first: "red" };
/** A draw until red fails to block column B with its fourth disc. */
const SMALL_LOSS = { ...SMALL, moves: [0, 1, 0, 1, 2, 1, 3, 1] };

const storage = {
  "dropfour.finished.small": stored({
    game: SMALL_LOSS,
    mode: "bot",
    level: 3,
    result: "gold",
    finishedAt: Date.UTC(2026, 0, 2),
  }),
};

const rows = (page: Page) => page.getByRole("list", { name: "Finished games" }).getByRole("link");

async function importFile(page: Page, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).press("Enter");
  await (await chooser).setFiles({ name: "games", mimeType: "text/plain", buffer });
}

async function exportFile(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("the list sums up mistakes, and survives export and import", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: GAMES, storage });
  const habits = page.getByRole("region", { name: "Your play" });
  await expect(habits).toContainText("75%");
  await expect(habits).toContainText("with 3 of 4 moves, in 1 game.");
  await expect(habits.getByRole("listitem")).toHaveText(["Fails to block ×1 Puzzles: Blocking"]);
  await expect(link(app, "Puzzles: Blocking")).toHaveAttribute("href", /theme=block$/);
  await expectNoSidewaysScroll(app);
  await app.expectAccessible();

  const exported = await exportFile(page);
  const entry = { ...SMALL, moves: "12123242", mode: "bot", level: 3, result: "gold" };
  expect(JSON.parse(exported)).toEqual({
    format: "dropfour-games",
    version: 1,
    games: [{ ...entry, id: "small", finished_at: "2026-01-02T00:00:00.000Z" }],
    records: expect.objectContaining({ "finished.small": expect.anything() }),
  });

  await page.getByRole("button", { name: "Remove the game" }).click();
  await expect(rows(page)).toHaveCount(0);
  await importFile(page, Buffer.from(`\ufeff${exported}`, "utf16le"));
  await expect(page.getByRole("status")).toHaveText("1 game added.");
  await importFile(page, Buffer.from(`\ufeff${exported.replaceAll("\n", "\r\n")}`));
  await expect(page.getByRole("status")).toHaveText("0 games added, 1 already here.");
  await app.button("Undo").click();
  await expect(rows(page), "undo does not double a game that is back").toHaveCount(1);
  await rows(page).click();
  await expect(app.button("Move 7 decided it")).toBeVisible();
});

test("an import keeps the good games, and names what is wrong", async ({ app, page }) => {
  await app.open({ query: GAMES });
  const good = { ...SMALL, moves: QUICK_WIN, mode: "bot", level: 1, finished_at: "2026-01-02" };
  const archive = (games: unknown[], version = 1): string =>
    JSON.stringify({ format: "dropfour-games", version, games });
  const mixed = archive([
    { ...good, result: "gold" },
    { ...good, moves: "12" },
    { ...good, moves: "11111" },
    { ...good, finished_at: "soon" },
  ]);
  for (const [text, expected] of [
    [
      mixed,
      /1 game added.*Game 2: the game is not finished.*Game 3: .*full.*Game 4: “finished_at”/,
    ],
    [mixed.slice(0, -9), /0 games added.*The file is damaged/],
    [archive([good], 2), /0 games added.*version 2/],
    ["", /holds no games/],
    [`${QUICK_WIN}\n`.repeat(2001), /0 games added.*over 2000 games/],
    [`${THROWN}\n44\n`, /1 game added.*Line 2: the game is not finished/],
  ] as const) {
    await importFile(page, Buffer.from(text));
    await expect(page.getByRole("status")).toHaveText(expected);
  }
  await expect(rows(page), "the engine says who won").toHaveText([/^Gold won/, /^You won/]);
});

test("moves or a link are reviewed, and anything else is explained", async ({ app, page }) => {
  await app.open({ query: GAMES });
  const field = page.getByLabel("Moves or a link");
  await field.fill("4444444");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("full");
  await field.fill("4".repeat(10_001));
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("over 10,000 characters");
  await field.fill(`${app.site.url}?pos=${QUICK_WIN}&size=4x4`);
  await field.press("Enter");
  await expect(app.button("Move 6 decided it")).toBeVisible();
});

test("a game on the standard board is reviewed for the list", async ({ app, page }) => {
  needsBook();
  await app.open({ query: GAMES, storage: lostGame("one", THROWN, 1) });
  await expect(page.getByRole("list", { name: "Commonest mistakes" })).toContainText(
    "Opens the cell above ×1 Puzzles: The cell above",
  );
});

test("a double click on a bin and one Undo lose nothing", async ({ app, page }) => {
  const second = storage["dropfour.finished.small"].replace('"finishedAt":', '"finishedAt":1');
  await app.open({ query: GAMES, storage: { ...storage, "dropfour.finished.other": second } });
  await expect(page.getByRole("region", { name: "Your play" })).toContainText("in 2 games");
  await page.getByRole("button", { name: "Remove the game" }).first().dblclick();
  await expect(rows(page)).toHaveCount(1);
  await app.button("Undo").click();
  await expect(rows(page)).toHaveCount(2);
});

test("a game that was undone and redone since its export is already here", async ({
  app,
  page,
}) => {
  await app.open({ settings: { ...QUIET, size: { width: 4, height: 4 } } });
  await app.type(QUICK_WIN);
  await app.result.waitFor();
  await page.goto(app.site.url + GAMES);
  const exported = await exportFile(page);
  await page.goto(app.site.url);
  await app.button("Undo").click();
  await app.button("Redo").click();
  await app.result.waitFor();
  await page.goto(app.site.url + GAMES);
  await importFile(page, Buffer.from(exported));
  await expect(page.getByRole("status")).toContainText("0 games added, 1 already here.");
  await expect(rows(page)).toHaveCount(1);
});

test("an export carries progress to another browser, even with no game", async ({ app, page }) => {
  const solved = { "dropfour.puzzle.one": stored({ solvedAt: 1, helped: false }) };
  await app.open({ query: GAMES, storage: solved });
  const exported = await exportFile(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, Buffer.from(exported));
  await expect(page.getByRole("status")).toHaveText("0 games added. Also 1 puzzle.");
  expect(await app.storage()).toMatchObject(solved);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles", locale: "en-US" });

  test("a table's date, opponent and colour are kept, and only your moves count", async ({
    app,
    page,
  }) => {
    needsBook();
    await app.open({ query: GAMES });
    const table = [
      "Date;Opponent;Colour;Moves",
      "03/04/2026;<b>Ada</b>;Yellow;4244146454",
      "2026-02-01;Bo;red;4244146454",
      "25/12/2025 18:30;Bo;red;4644325435522361",
      "soon;Bo;red;1212121",
      "2026-02-01;Bo;blue;1212121",
      "31/02/2026;Bo;red;1212121",
    ].join("\r\n");
    await importFile(page, Buffer.from(table));
    await expect(page.getByRole("status")).toHaveText(
      /3 games added.*Line 5: “soon” is not a date.*Line 6: the colour “blue”.*Line 7: “31.02.2026” is not a date/,
    );
    const expected = [
      /^You won Against <b>Ada<\/b>, as gold · 10 moves · Apr 3, 2026 Accuracy 100%$/,
      /^You lost Against Bo, as red · 10 moves · Feb 1, 2026 Accuracy 33%$/,
      /^You lost Against Bo, as red · 16 moves · Dec 25, 2025, 6:30\sPM Accuracy 33%$/,
    ];
    await expect(rows(page)).toHaveText(expected);
    await expect(rows(page).first()).toHaveAttribute("href", /you=gold/);
    const trend = page.getByRole("list", { name: "Accuracy over time" });
    await expect(trend.getByRole("listitem")).toHaveText([/2025: 33%/, /Feb.*33%/, /Apr.*100%/]);
    await expect(page.getByRole("region", { name: "Your play" })).toContainText("Up from 33%");
    await app.expectAccessible();

    const exported = await exportFile(page);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await importFile(page, Buffer.from(exported));
    await expect(rows(page)).toHaveText(expected);
  });
});

test("a partial review is neither kept nor shown as final", async ({ app, page }) => {
  // Nobody can prove the first moves of this board. The release kept a figure all the same.
  const game = { width: 10, height: 10, first: "red", moves: [0, 1, 0, 1, 0, 1, 0] };
  const side = { chances: 1, mistakes: [] };
  const released = {
    "dropfour.finished.large": stored({
      game,
      mode: "bot",
      level: 1,
      result: "red",
      finishedAt: 1,
    }),
    "dropfour.report.10x10.red.0101010": stored({ red: side, gold: side }),
  };
  await app.open({ query: GAMES, storage: released });
  await expect(rows(page)).toHaveText(/Partial$/);
  await expect(page.getByRole("region", { name: "Your play" })).toContainText(
    "Not counted: 1 game",
  );
  await expect(page.locator("main")).not.toContainText("%");
  expect(await app.storage()).toMatchObject(released);

  await rows(page).click();
  const overview = page.getByRole("region", { name: "Overview" });
  await expect(overview).toContainText("This review is partial");
  await expect(overview).not.toContainText("%");
  const winning = app.button("A4, red, move 7: Best");
  await app.button("Search on").dblclick();
  await expect(winning, "what was proven stays").toBeVisible();
  await app.button("Stop").click();
  await expect(overview).toContainText("could not be proven in time");
  await expect(winning).toBeVisible();
  expect(await app.storage()).toMatchObject(released);
});

test("a review that ends on its own page counts in the list, if the game is there", async ({
  app,
}) => {
  const reports = async (): Promise<string[]> =>
    Object.keys(await app.storage()).filter((key) => key.includes(".report."));
  await app.open({ query: `?pos=${QUICK_WIN}&size=4x4&page=review`, storage });
  await app.button("Move 6 decided it").waitFor();
  expect(await reports()).toEqual([]);
  await app.open({ query: `?pos=12123242&size=${SMALL.width}x${SMALL.height}&page=review` });
  await expect.poll(reports).toHaveLength(1);
});

test("the same game twice on one day is two games, however often it is imported", async ({
  app,
  page,
}) => {
  await app.open({ query: GAMES });
  const table = Buffer.from(`date,moves\n${`2026-02-01,${THROWN}\n`.repeat(2)}`);
  await importFile(page, table);
  await expect(page.getByRole("status")).toHaveText("2 games added.");
  await importFile(page, table);
  await expect(page.getByRole("status")).toHaveText("0 games added, 2 already here.");
});
