import type { Page } from "@playwright/test";
import { expect, test } from "../support/app";
import { MIXED, MIXED_VERDICTS } from "../support/games";

/** Gold has three in column E, so red has one open question and nine traps. */
const MOSTLY_TRAPS = "?pos=152595&size=10x10";

/** Each piece of a verdict's text that is too small, or spills out of its place. */
function illegible(page: Page, leastPixels: number): Promise<string[]> {
  return page.locator(".verdicts").evaluate((strip, least) => {
    const room = strip.getBoundingClientRect();
    const pieces = strip.querySelectorAll(".verdict > b, .verdict-distance, .verdict-key p");
    return [...pieces].flatMap((piece) => {
      if (!piece.checkVisibility()) return [];
      const chip = piece.closest(".verdict")?.getBoundingClientRect();
      const place = chip ?? { left: 0, right: innerWidth, top: room.top, bottom: room.bottom };
      const { left, right, top, bottom } = piece.getBoundingClientRect();
      const spill = Math.max(
        place.left - left,
        right - place.right,
        place.top - top,
        bottom - place.bottom,
      );
      const pixels = Number.parseFloat(getComputedStyle(piece).fontSize);
      const isSmall = pixels < (chip ? least : least - 1);
      return isSmall || spill > 1.5 ? [`${piece.textContent}: ${pixels}px, spills ${spill}`] : [];
    });
  }, leastPixels);
}

// Large text grows only until two digits fill a column, which a short screen keeps narrow.
for (const [width, height, leastWithLargeText] of [
  [320, 568, 12],
  [568, 320, 12],
  [390, 844, 18],
  [844, 390, 12],
] as const) {
  test(`verdicts are legible at ${width}×${height}, also with large text`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const query of [MOSTLY_TRAPS, `?pos=${MIXED}`]) {
      await app.open({ query });
      await page.locator(".verdict.loss").first().waitFor();
      await expect(page.locator(".verdict.working")).toHaveCount(0);
      expect(await illegible(page, 12)).toEqual([]);
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      expect(await illegible(page, leastWithLargeText)).toEqual([]);
    }
    await app.expectVerdicts(MIXED_VERDICTS);
  });
}

test("a column that is not proven never reads as safe", async ({ app, page }) => {
  await app.open({ query: MOSTLY_TRAPS });
  await expect(app.column("E")).toHaveAccessibleName(/^Column E, not proven, no loss within/);
  await expect(page.locator(".verdict").nth(4)).toHaveText("?");
  await expect(page.locator(".verdict-key .as-words")).toHaveText(/Not proven: may still lose/);
  await expect(page.locator(".verdict-key .as-words")).toBeVisible();
});

test("when every move loses at once, none is the best", async ({ app, page }) => {
  await app.open({ query: "?pos=44553" });
  await app.expectVerdicts([..."ABCDEFG"].map((letter) => `Column ${letter}, loss in 1`));
  await expect(page.locator(".verdict-badge")).toHaveCount(0);
});

test("a board numbers its rows from the bottom, each beside its cells", async ({ app, page }) => {
  await app.open({ query: "?pos=111&size=5x10" });
  const rows = page.locator(".board-rows span");
  await expect(rows).toHaveText(Array.from({ length: 10 }, (_, row) => `${row + 1}`));
  const middleOf = (element: Element): number => {
    const { top, bottom } = element.getBoundingClientRect();
    return (top + bottom) / 2;
  };
  expect(await rows.nth(2).evaluate(middleOf)).toBeCloseTo(
    await app.disc("A3").evaluate(middleOf),
    0,
  );
});

test("Play it out is a button, and plays the line to its end", async ({ app, page }) => {
  await app.open({ query: "?pos=4455" });
  await page.getByRole("switch", { name: "Coach" }).click();
  await app.button("Play it out").press("Enter");
  await expect(app.button("Next step")).toBeFocused();
  await expect(page.getByRole("group", { name: "Line of play" })).toContainText(/Red \w\d wins/);
});
