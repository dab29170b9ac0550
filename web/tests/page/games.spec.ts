import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, stored, test } from "../support/app";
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

  const download = page.waitForEvent("download");
  await app.button("Export").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  const entry = { ...SMALL, moves: "12123242", mode: "bot", level: 3, result: "gold" };
  expect(JSON.parse(exported)).toEqual({
    format: "dropfour-games",
    version: 1,
    games: [{ ...entry, finished_at: "2026-01-02T00:00:00.000Z" }],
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
