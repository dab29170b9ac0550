import type { Page } from "@playwright/test";
import { boxOf, expect, QUIET, stored, test } from "../support/app";
import { LOST, MIXED, MIXED_VERDICTS } from "../support/games";

/** Whatever scrolls the page, lies outside the window, spills out of its control, or is covered. */
function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page"] : [];
    for (const element of document.querySelectorAll(
      "button, select, a, .verdict, .card, .result-text",
    )) {
      if (!element.checkVisibility() || element.closest(".move-list")) continue;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      if (isOutside || element.scrollWidth > element.clientWidth + 1) found.push(element.outerHTML);
      const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isCovered = !element.matches(".verdict") && !element.contains(topmost);
      if (isCovered) found.push(`covered: ${element.outerHTML}`);
    }
    for (const text of document.querySelectorAll(".verdict *")) {
      if (Number.parseFloat(getComputedStyle(text).fontSize) < 7) found.push(text.outerHTML);
    }
    return found;
  });
}

/** Twelve of each result, so that every count is wide. */
const LONG_SERIES = Object.fromEntries(
  Array.from({ length: 36 }, (_, index) => [
    `dropfour.point.${index}`,
    stored({ series: "two-players", result: ["red", "gold", "draw"][index % 3] }),
  ]),
);

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [768, 1024],
  [1280, 600],
] as const) {
  test(`at ${width}×${height} everything shows, and the board never moves`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open({ settings: { mode: "two-players" }, moves: MIXED, storage: LONG_SERIES });
    const board = page.locator(".board-body");
    const before = await boxOf(board);
    await app.expectVerdicts(MIXED_VERDICTS);
    expect(await misfits(page)).toEqual([]);
    const modes = await boxOf(page.getByRole("group", { name: "Opponent" }));
    expect(modes.bottom, "the modes are above the board").toBeLessThan(before.top);
    expect(modes.right).toBeLessThan(before.right);

    await app.button("Why?").click();
    await app.button("Next step").waitFor();
    await expect(app.button("Two players")).toBeVisible();
    expect(await misfits(page)).toEqual([]);
    await app.button("Why?").click();
    await page.getByRole("switch", { name: "Analysis" }).click();
    expect(await boxOf(board)).toEqual(before);

    await app.type("55");
    const card = await boxOf(app.result);
    expect(card.bottom <= before.top || card.left >= before.right, "the card hides no cell").toBe(
      true,
    );
    expect(await boxOf(board)).toEqual(before);
    expect(await misfits(page)).toEqual([]);

    await app.button("Menu").click();
    await expect(page.getByRole("switch", { name: "Landing sound" })).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");

    await page.getByLabel("Board size").selectOption("10x10");
    await expect(app.columns).toHaveCount(10);
    expect(await misfits(page)).toEqual([]);
    for (const query of ["?page=setup", `?pos=${LOST}`]) {
      await page.goto(app.site.url + query);
      await board.waitFor();
      await expect(page.locator(".verdict.working")).toHaveCount(0);
      expect(await misfits(page)).toEqual([]);
    }

    await page.getByRole("switch", { name: "Coach" }).click();
    await app.button("Next step").waitFor();
    await expect(app.button("Copy link")).toBeVisible();
    await page.locator(".reason").evaluate((reason) => {
      reason.textContent = "As long as the engine's sentences can be. ".repeat(6);
    });
    expect(await misfits(page)).toEqual([]);
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
] as const) {
  test(`at ${width}×${height} notices cover no control`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open({ settings: QUIET, moves: MIXED, storage: LONG_SERIES });
    await app.button("New game").click();
    await app.button("Reset score").click();
    await expect(app.button("Bring it back")).toHaveCount(2);
    expect(await misfits(page)).toEqual([]);

    await app.button("Menu").click();
    await page.getByRole("link", { name: "My games" }).click();
    const last = page.locator("main.page").locator("button, a").last();
    await last.waitFor();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const { top } = await boxOf(app.notices);
    expect((await boxOf(last)).bottom, "a page scrolls clear of them").toBeLessThanOrEqual(top);
  });
}

test("the level's name and the header's links are whole at every width", async ({ app, page }) => {
  await app.open({ settings: { level: "adaptive", analysis: false } });
  const spareRoom = (list: HTMLSelectElement): number => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    ruler.font = font;
    const name = ruler.measureText(list.selectedOptions[0]?.text ?? "");
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    return list.clientWidth - padding - name.width;
  };
  for (const width of [320, 719, 720, 768, 820, 939, 940]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await misfits(page), `at ${width}`).toEqual([]);
    expect(await page.getByLabel("Bot level").evaluate(spareRoom)).toBeGreaterThan(-1);
  }
});

test("the theme follows the system until one is chosen", async ({ app, page }) => {
  const [lightText, darkText] = ["rgb(238, 241, 250)", "rgb(26, 32, 54)"];
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open({ settings: QUIET });
  await expect(page.locator("body")).toHaveCSS("color", lightText);
  await app.button("Menu").click();
  await app.button("Light").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("color", darkText);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a tap drops one disc, and a slide aims until it is released", async ({
    app,
    page,
    context,
  }) => {
    await app.open({ settings: QUIET });
    await app.column("A").tap();
    await app.expectDisc("A1", "red");

    const device = await context.newCDPSession(page);
    const touch = async (
      type: "touchStart" | "touchMove",
      letter: string,
      y = 320,
    ): Promise<void> => {
      const { x, width } = await boxOf(app.column(letter));
      await device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2, y }],
      });
    };
    const lift = (): Promise<unknown> =>
      device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await touch("touchStart", "B");
    await touch("touchMove", "F");
    await expect(page.locator(".ghost")).toHaveAttribute("data-cell", "F1");
    await expect(app.discs).toHaveCount(1);
    await lift();
    await app.expectDisc("F1", "gold");

    await touch("touchStart", "C");
    await touch("touchMove", "C", 5);
    await lift();
    await app.column("G").tap();
    await app.expectDisc("G1", "red");
    await expect(app.discs, "sliding off the board drops nothing").toHaveCount(3);
  });
});
