/** What the first release stored and linked to, as its own page wrote it in tests/released. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "../support/app";
import { link } from "../support/learn";

const pathOf = (name: string): string =>
  fileURLToPath(new URL(`../released/${name}`, import.meta.url));
const read = (name: string): Record<string, string> =>
  JSON.parse(readFileSync(pathOf(name), "utf8"));

test("everything that the release stored opens whole", async ({ app, page }) => {
  await app.open({ storage: read("storage.json") });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.expectScore(2, 0);
  await app.button("Redo").click();
  await app.expectDisc("F1", "gold");
  await page.getByLabel("Board size").selectOption("5x4");
  await app.expectDisc("C2", "red");
  await page.getByLabel("Board size").selectOption("7x6");

  await app.open({ query: "?pos=4453&page=play" });
  await app.expectDisc("G1", "gold");
  await app.open();
  await app.button("Play the bot").click();
  await app.expectDisc("A1", "gold");
  await page.getByLabel("Bot level").selectOption("5");
  await expect(app.result).toContainText("You 0 – 1 Bot");
  await app.button("Undo").click();
  await app.expectScore(0, 0);
  await app.button("Redo").click();
  await app.expectScore(0, 1);

  await link(app, "My games").click();
  await expect(page.getByRole("list", { name: "Finished games" }).getByRole("link")).toHaveText([
    /^Red won.*5 × 4/,
    /^Red won/,
    /^You lost.*Expert/,
  ]);
  await link(app, "Set up").click();
  await expect(app.button("C1, gold")).toBeVisible();
  await link(app, "Puzzles").click();
  await expect(page.locator("main")).toContainText("You have solved 1, 1 at the first try.");
  await app.open({ query: "?page=drill&drill=hold&seed=7" });
  await expect(page.locator("main")).toContainText("1 finished");
  expect(Object.keys(await app.storage()).filter((key) => key.includes("set-aside"))).toEqual([]);
});

test("the release's links and exported games open", async ({ app, page }) => {
  const { analyse = "", setUp = "", review = "" } = read("links.json");
  await app.open({ query: analyse.slice(1) });
  await app.expectDisc("C1", "red");
  await app.open({ query: setUp });
  await expect(app.discs).toHaveCount(3);
  await expect(app.button("C1, gold, move 2, worked out")).toBeVisible();
  await expect(app.button("E1, gold, move 4")).toBeVisible();
  await app.open({ query: review.slice(1) });
  await expect(page).toHaveTitle(/Review/);
  await expect(page.getByRole("button", { name: /Move 1 decided it/ })).toBeVisible();

  await app.open({ query: "?page=games" });
  await page.locator("input[type=file]").setInputFiles(pathOf("dropfour-games.json"));
  await expect(page.getByRole("status")).toContainText("3 games added");
});
