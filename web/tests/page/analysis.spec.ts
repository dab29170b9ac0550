import { existsSync } from "node:fs";
import { expect, QUIET, test } from "../support/app";
import { LOST, MIXED, MIXED_VERDICTS, QUICK_WIN } from "../support/games";
import { BOOK_PATH } from "../support/paths";

test("every column shows its verdict in words and colour", async ({ app, page }) => {
  await app.open({ moves: MIXED });
  await app.expectVerdicts(MIXED_VERDICTS);
  await expect(app.remark).toHaveText("With best play red wins in 10.");
  const chips = page.locator(".verdict");
  await expect(chips.nth(2)).toHaveText(/^Best\s*Win\s*in\s10$/);
  await expect(page.locator(".verdict-badge")).toHaveCount(1);
  const tints = await chips.evaluateAll((all) =>
    all.map((chip) => getComputedStyle(chip).backgroundColor),
  );
  const [trap, safe, win] = tints.map((tint) => (tint.match(/\d+/g) ?? []).map(Number));
  expect(trap?.[0]).toBeGreaterThan(trap?.[1] ?? 255);
  expect(safe).toEqual([255, 255, 255]);
  expect(win?.[1]).toBeGreaterThan(win?.[0] ?? 255);
  expect(tints[4], "a loss in 1 stands out").not.toBe(tints[0]);

  await page.goto(`${app.site.url}?pos=${MIXED}5`);
  await expect(page.locator(".verdict.win.immediate")).toHaveText(/Win\s*in\s1$/);
  await expect(app.remark).toHaveText("With best play gold wins in 1.");
});

test("in a lost position the best columns are a defence, never a trap", async ({ app }) => {
  await app.open({ query: `?pos=${LOST}` });
  await expect(app.column("B")).toHaveAccessibleName("Column B, best defence: loss in 8");
  await expect(app.column("A")).toHaveAccessibleName("Column A, trap: loss in 1");
});

test("the empty board has its published verdicts", async ({ app }) => {
  test.skip(!existsSync(BOOK_PATH), "needs data/7x6.book");
  await app.open();
  await app.expectVerdicts([
    "Column A, trap: loss in 20",
    "Column B, trap: loss in 21",
    "Column C, safe: a draw",
    "Column D, win in 21, best",
    "Column E, safe: a draw",
    "Column F, trap: loss in 21",
    "Column G, trap: loss in 20",
  ]);
});

test("the switch is remembered, and the analysis view has it on", async ({ app, page }) => {
  await app.open({ moves: MIXED });
  await page.getByRole("switch", { name: "Analysis" }).click();
  await page.reload();
  await app.button("Two players").click();
  await expect(page.getByRole("switch", { name: "Analysis" })).not.toBeChecked();
  await app.button("Play the bot").click();
  await expect(app.column("C")).toHaveAccessibleName("Column C");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await page.getByRole("link", { name: "Analyse this game" }).click();
  await app.expectVerdicts(MIXED_VERDICTS);
  await page.goBack();
  await expect(app.turn).toHaveText("Your move");
});

test("an answer for an earlier position is never shown", async ({ app, page }) => {
  await app.open({ settings: { mode: "two-players" }, moves: MIXED });
  await app.expectVerdicts(MIXED_VERDICTS);
  // After E, gold wins at once in E; each change of the page is checked against its position.
  const seen = await page.evaluateHandle(() => {
    const states = new Set<string>();
    new MutationObserver(() => {
      const name = document.querySelectorAll(".board-columns button")[4]?.ariaLabel;
      states.add(`${document.querySelectorAll(".disc").length}: ${name}`);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return states;
  });
  await app.type(`${"5u".repeat(15)}5`);
  await expect(app.column("E")).toHaveAccessibleName("Column E, win in 1, best");
  const states = await seen.evaluate((set) => [...set]);
  expect(states).toContain("19: Column E, win in 1, best");
  for (const state of states) {
    expect(state).toMatch(
      /working$|^18: Column E, (trap: )?loss in 1$|^19: Column E, win in 1, best$/,
    );
  }
});

test("the analysis view steps through moves and follows the best line", async ({ app, page }) => {
  await app.open({ query: `?pos=${MIXED}` });
  const bestLine = page.getByRole("list", { name: "Best line" }).getByRole("button");
  await expect(bestLine).toHaveCount(19);
  await expect(bestLine.first()).toHaveText("C4");
  await app.button("Back").click();
  await expect(app.discs).toHaveCount(17);
  await expect(page).toHaveURL(`${app.site.url}?pos=${MIXED}&move=17`);
  await page.getByRole("list", { name: "Moves" }).getByRole("button").nth(13).click();
  await expect(app.discs).toHaveCount(14);
  await page.keyboard.press("End");
  await app.expectVerdicts(MIXED_VERDICTS);
  await bestLine.nth(18).click();
  await expect(app.turn).toHaveText("Red wins");
});

test("the line outlasts a reload and a change of size", async ({ app, page }) => {
  await app.open({ query: `?pos=${MIXED}&first=gold&derived=17` });
  await page.keyboard.type("uu");
  await expect(app.discs).toHaveCount(16);
  await page.reload();
  await expect(app.discs).toHaveCount(16);

  await page.getByLabel("Board size").selectOption("5x4");
  await page.getByLabel("Board size").selectOption("4x4");
  await expect(app.columns).toHaveCount(4);
  await app.button("Bring it back").click();
  await expect(app.discs).toHaveCount(16);
  await app.button("End").click();
  await expect(page).toHaveURL(`${app.site.url}?pos=${MIXED}&first=gold&derived=17`);
});

test("a copied link records who began", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ query: `?pos=${MIXED}&first=gold` });
  await app.expectDisc("G1", "gold");
  await app.type("c");
  await app.button("Copy link").click();
  await expect(app.notices).toContainText("Link copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(`${app.site.url}?pos=${MIXED}3&first=gold`);
  await app.letNoticesExpire();
  await expect(app.notices).toBeEmpty();
});

test("a bad link names its fault and leaves the saved game alone", async ({ app, page }) => {
  await app.open({ settings: QUIET, moves: "445" });
  const before = await app.storage();
  for (const [query, fault] of [
    ["?pos=4444444", /move 7.*column D is full/i],
    [`?pos=${QUICK_WIN}2`, /move 8.*ended/i],
    ["?pos=448", /move 3/i],
    ["?pos=44&size=11x6", /4x4 to 10x10|4 to 10/],
    ["?pos=44&first=blue", /blue|red or gold/],
    ["?pos=<b>bold</b>", /</],
    [`?pos=${"4".repeat(10_000)}`, /over 10,000 characters/],
    ["?page=nowhere", /nowhere/],
  ] as const) {
    await page.goto(app.site.url + query);
    await expect(page.getByRole("alert")).toContainText(fault);
  }
  expect(await app.storage()).toEqual(before);
  await page.getByRole("link", { name: "Go to the game" }).click();
  await expect(app.discs).toHaveCount(3);
});

test("the plain build gives the same verdicts where SIMD is missing", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  const request = page.waitForRequest(/\.wasm$/);
  await app.open({ moves: MIXED });
  expect((await request).url()).toContain("plain");
  await app.expectVerdicts(MIXED_VERDICTS);
});

test("a move of the game opens in the analysis with the later ones kept", async ({ app, page }) => {
  await app.open({ settings: { mode: "two-players", analysis: false }, moves: "4453" });
  await app.button("D2, gold, move 2").click();
  await expect(app.button("Copy link")).toBeVisible();
  await expect(app.discs).toHaveCount(2);
  await page.keyboard.press("End");
  await expect(app.discs).toHaveCount(4);
});

test("a finished game cannot be played on", async ({ app, page }) => {
  await app.open({ query: "?pos=1212121" });
  await expect(app.button("Play on")).toBeDisabled();
  await app.open({ query: "?pos=1212121&page=play" });
  await expect(page.getByText("That game is over, so it cannot be played on.")).toBeVisible();
});
