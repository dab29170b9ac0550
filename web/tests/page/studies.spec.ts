import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { type App, expect, stored, test } from "../support/app";
import { MIXED } from "../support/games";
import { expectNoSidewaysScroll, link } from "../support/learn";

const PLAYED = "4435326655336";
const SAMPLE = readFileSync(new URL("../../../tests/data/study-v1.txt", import.meta.url), "utf8");

const moves = (app: App): Locator => app.page.getByRole("list", { name: "Moves", exact: true });
const mainLine = (app: App): Locator => moves(app).locator("> li > button");
const variations = (app: App): Locator => moves(app).locator(".variation");
const note = (app: App): Locator => app.page.getByRole("textbox", { name: /^Note on/ });
const copied = (app: App): Promise<string> =>
  app.page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("another move starts a variation, which can be noted, promoted and deleted", async ({
  app,
  page,
}) => {
  await app.open({ query: `?pos=${PLAYED}&move=6` });
  await app.type("17");
  await expect(variations(app)).toHaveText("A1G1");
  await expect(mainLine(app)).toHaveCount(13);
  await note(app).pressSequentially("a <b> {1} ");
  await expect(note(app)).toHaveValue("a <b> {1} ");
  await expect(app.discs, "typing a note drops nothing").toHaveCount(8);
  await page.reload();
  await expect(variations(app)).toHaveText("A1G1a <b> {1}");
  await app.expectAccessible();

  await app.button("Promote").click();
  await expect(mainLine(app)).toHaveCount(8);
  await app.button("F1, red, move 7").click();
  await app.button("Promote").click();
  await expect(app.button("Promote")).toBeDisabled();
  await app.button("Delete").dblclick();
  await expect(mainLine(app)).toHaveCount(8);
  await expect(app.discs).toHaveCount(6);
  await app.type("2");
  await link(app, "Play").click();
  await app.button("Undo").and(app.notices.getByRole("button")).click();
  await expect(mainLine(app)).toHaveCount(13);
  await expect(variations(app), "what was added since stays").toHaveText([/^A1G1/, "B2"]);
});

test("the best line is a variation too, and Analyse goes on where it was left", async ({
  app,
  page,
}) => {
  await app.open({ query: `?pos=${MIXED}12&move=18` });
  await page.getByRole("list", { name: "Best line" }).getByRole("button").nth(2).click();
  await expect(mainLine(app)).toHaveCount(20);
  await expect(variations(app).getByRole("button")).toHaveCount(19);
  await link(app, "Set up").click();
  await page.reload();
  await link(app, "Analyse").click();
  await expect(app.discs).toHaveCount(21);
  await expect(variations(app)).toHaveCount(1);

  await app.open({ query: "?pos=" });
  await expect(mainLine(app), "an old link means what it meant").toHaveCount(0);
});

test("two tabs add to one study", async ({ app, page }) => {
  await app.open({ query: `?pos=${MIXED}&move=17` });
  await app.type("1");
  await expect(page).toHaveURL(/study=/);
  const other = await app.anotherTab();
  await other.open({ query: new URL(page.url()).search });
  await other.type("u2");
  await expect(variations(app)).toHaveCount(2);
  await app.button("Delete").click();
  await expect(variations(other)).toHaveText("B2");
});

test("a named study is listed, shared by link, and exported and imported as text", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: "?pos=3343&size=5x4&first=gold&move=2" });
  await app.type("1");
  await app.button("Study").click();
  await note(app).fill("Größer & 100% (sic)");
  await page.getByLabel("Name of the study").fill("Side “A”");
  await app.expectAccessible();
  const download = page.waitForEvent("download");
  await app.button("Export as text").click();
  const text = readFileSync(await (await download).path(), "utf8");
  expect(text).toBe(
    '[Version "1"]\n[Name "Side “A”"]\n[Size "5x4"]\n[First "gold"]\n\nC1 C2 D1 (A1 {Größer & 100% (sic)}) C3\n',
  );
  await app.button("Share by link").click();
  await expect(app.notices).toContainText("Link copied");
  const shared = await copied(app);

  await page.evaluate(() => localStorage.clear());
  await page.goto(shared);
  await expect(variations(app)).toHaveText("A1Größer & 100% (sic)");
  await app.expectDisc("A1", "gold");

  await app.open({ query: "?page=studies" });
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(mainLine(app)).toHaveCount(4);
  await page.goBack();
  const listed = page.getByRole("list", { name: "Studies" }).getByRole("link");
  await expect(listed, "the same study is kept once").toHaveText([
    /^Side “A” 5 × 4 · 4 moves, and 1 in/,
  ]);
  await expectNoSidewaysScroll(app);
  await app.expectAccessible();

  await page.goto(shared.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a faulty text names its line, and a double click on a bin loses nothing", async ({
  app,
  page,
}) => {
  const study = (text: string): string => stored({ text, changedAt: 1 });
  await app.open({
    query: "?page=studies",
    storage: { "dropfour.study.a": study(SAMPLE), "dropfour.study.b": study("4 (5)") },
  });
  await page.getByLabel("Text of a study").fill("D1 D2\n(C2)");
  await app.button("Import").click();
  await expect(page.getByRole("alert")).toHaveText(
    "Line 2: move 2: a disc in C lands on C1, not C2.",
  );
  const bins = page.getByRole("button", { name: "Remove the study" });
  await bins.first().dblclick();
  await expect(bins).toHaveCount(1);
  await bins.click();
  await app.button("Undo").click();
  await expect(bins).toHaveCount(2);
});

test("a pasted study keeps its variations, and what its tags say", async ({ app, page }) => {
  await app.open({ query: "?pos=" });
  const field = page.getByRole("textbox", { name: "Position" });
  await app.button("Paste").click();
  await field.fill(SAMPLE);
  await app.button("Open as a study").click();
  await expect(variations(app)).toHaveCount(2);

  await app.button("Paste").click();
  await field.fill('[Size "5x4"] [First "gold"] C1 C2');
  await field.press("Enter");
  await expect(app.columns).toHaveCount(5);
  await app.expectDisc("C1", "gold");
});

test("Copy link, Play on and the editor take the board on screen", async ({ app, page }) => {
  await app.open({ query: `?pos=${MIXED}` });
  await page.getByRole("switch", { name: "Coach" }).click();
  await app.button("Next step").click();
  await expect(app.discs).toHaveCount(19);
  await app.button("Copy link").click();
  await expect.poll(() => copied(app)).toBe(`${app.site.url}?pos=${MIXED}3`);
  await expect(link(app, "Play on")).toHaveAttribute("href", new RegExp(`=${MIXED}3&page=play$`));

  await link(app, "Edit position").click();
  await app.button("C4, red").click();
  await page.reload();
  await expect(app.button("C4, gold")).toBeVisible();
  await expect(app.discs).toHaveCount(19);
});
