/** No disc falls that the player did not choose. */
import type { Locator } from "@playwright/test";
import { type App, boxOf, expect, QUIET, test } from "../support/app";
import { doubleTap } from "../support/touch";

const BOT = { analysis: false };

/** A drop made by key, after which any earlier one would have shown. */
async function expectOnlyTheNextDrop(app: App, discs: number): Promise<void> {
  await app.type("1");
  await expect(app.disc("A1")).toBeVisible();
  await expect(app.discs).toHaveCount(discs);
}

for (const hand of ["mouse", "finger"] as const) {
  test.describe(`with a ${hand}`, () => {
    test.use({ hasTouch: hand === "finger" });
    const press = (on: Locator): Promise<void> => (hand === "mouse" ? on.click() : on.tap());
    const pressTwice = (on: Locator): Promise<void> =>
      hand === "mouse" ? on.dblclick() : doubleTap(on);

    test("closing the menu on the board drops nothing", async ({ app, page }) => {
      await app.open({ settings: QUIET });
      await press(app.button("Menu"));
      await press(app.column("B"));
      await expect(page.locator("#menu")).toBeHidden();
      await expectOnlyTheNextDrop(app, 1);
      await press(app.column("F"));
      await app.expectDisc("F1", "gold");
    });

    test("a double tap drops one disc", async ({ app, page }) => {
      await app.open({ settings: BOT });
      await pressTwice(app.column("D"));
      await expect(page.locator('.disc[data-color="gold"]')).toHaveCount(1);
      await expect(app.turn).toHaveText("Your move");
      await expect(page.locator('.disc[data-color="red"]')).toHaveCount(1);
    });

    test("a double tap on New game passes the first move once", async ({ app }) => {
      await app.open({ settings: QUIET, moves: "44" });
      await pressTwice(app.button("New game"));
      await expectOnlyTheNextDrop(app, 1);
      await app.expectDisc("A1", "gold");
    });

    test("a double tap on the paste dialog's Analyse drops nothing", async ({ app, page }) => {
      await app.open({ query: "?pos=" });
      await app.button("Paste").click();
      await page.getByRole("textbox", { name: "Position" }).fill("4453");
      await expect(app.button("Analyse")).toBeEnabled();
      await pressTwice(app.button("Analyse"));
      await expect(app.discs).toHaveCount(4);
      await expectOnlyTheNextDrop(app, 5);
    });

    test("quick taps still step back twice, and stack discs in the analysis", async ({ app }) => {
      await app.open({ query: "?pos=4453" });
      await pressTwice(app.button("Back"));
      await expect(app.discs).toHaveCount(2);
      await pressTwice(app.column("D"));
      await app.expectDisc("D4", "gold");
    });
  });
}

test("a held Enter drops one disc", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await page.keyboard.press("ArrowRight");
  for (let count = 0; count < 5; count++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expectOnlyTheNextDrop(app, 2);
});

test("Enter drops under the ghost disc", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.column("G").hover();
  await page.keyboard.press("Enter");
  await app.expectDisc("G1", "red");
  await app.column("B").click();
  await app.column("F").hover();
  await expect(page.locator(".ghost")).toHaveAttribute("data-cell", "F1");
  await page.keyboard.press("Enter");
  await app.expectDisc("F1", "red");
});

test("with no ghost disc, Enter drops nothing", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.column("C").click();
  await page.mouse.move(0, (await boxOf(app.column("C"))).bottom);
  await expect(page.locator(".ghost")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expectOnlyTheNextDrop(app, 2);
});

test("after a choice of level, ← aims", async ({ app, page }) => {
  await app.open({ settings: BOT });
  await page.getByLabel("Bot level").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".ghost")).toHaveAttribute("data-cell", "D1");
  await expect(page.getByLabel("Bot level")).toHaveValue("3");
});
