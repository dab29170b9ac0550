import type { Locator } from "@playwright/test";
import { CHAPTERS } from "../../src/learn/guide/chapters";
import { type Point, wordsOf } from "../../src/learn/guide/content";
import { expect, test } from "../support/app";
import { enter, expectCells, expectNoSidewaysScroll, link } from "../support/learn";
import { siteHasBook } from "../support/site";

/** With fewer discs, judging a move without the book takes too long. */
const SEARCHABLE_DISCS = 11;

const ANSWERS = {
  "both sides": /Red wins\.|A draw\.|Gold to move\./,
  "one move": /That is right\./,
  "to the end": /You are still winning\./,
  "the plan": /They took [A-G]\d\. Your move/,
};

const dropIn = (scope: Locator, cell: string): Promise<void> =>
  enter(scope.getByRole("button", { name: `Column ${cell.charAt(0)}` }));

async function playDashedCell(point: Locator, { figure, claims }: Point): Promise<void> {
  const { moves, play } = figure;
  const dashed = figure.dashed ?? claims[0]?.startsIn;
  await expect(point.locator(".disc")).toHaveCount(moves.length);
  await expectCells(point, ".dashed", wordsOf(dashed));
  const [cell] = wordsOf(dashed);
  const canJudge = play === "both sides" || moves.length >= SEARCHABLE_DISCS || siteHasBook();
  if (!cell || !play || !canJudge) return;
  await dropIn(point, cell);
  await expect(point.getByRole("status")).toContainText(ANSWERS[play]);
  await expect(point.locator(`.disc[data-cell="${cell}"]`)).toHaveAttribute("data-color", "red");
}

for (const [index, chapter] of CHAPTERS.entries()) {
  test(`the chapter ${chapter.name} is played by keyboard`, async ({ app, page }) => {
    const isOnDarkPhone = index % 2 === 1;
    if (isOnDarkPhone) {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.emulateMedia({ colorScheme: "dark" });
    }
    await app.open({ query: "?page=learn" });
    await enter(link(app, `${index + 1}. ${chapter.title}`));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(chapter.title);
    for (const point of chapter.points) {
      await playDashedCell(page.getByRole("region", { name: point.title }), point);
    }
    await expect(link(app, /^Puzzles: /).first()).toBeVisible();
    await expectNoSidewaysScroll(app);
    await app.expectAccessible();
  });
}

test("a figure refutes a wrong move, and keys reach only the board in focus", async ({
  app,
  page,
}) => {
  await app.open({ query: "?page=learn&chapter=zugzwang" });
  const point = page.getByRole("region", { name: "Count the safe moves" });
  await dropIn(point, "E4");
  await expect(point.getByRole("status").first()).toContainText("E4 spends the threat at E5");
  await enter(point.getByRole("button", { name: "Try again" }));
  await page.keyboard.press("a");
  for (const reply of ["G5", "E4"]) {
    await expect(point.locator(`.disc[data-cell="${reply}"]`)).toBeVisible();
    await page.keyboard.press(reply.charAt(0));
  }
  await expect(point.getByRole("status")).toContainText("Well done: you win.");
  await expect(page.getByRole("button", { name: "Start again", disabled: false })).toHaveCount(1);
});

test("the guide's keys play on the board in view, with no click first", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open({ query: "?page=learn&chapter=rules" });
  const figures = page.locator("figure:has(.board-columns)");
  const toMiddle = (figure: Element): Promise<unknown> => {
    figure.scrollIntoView({ block: "center" });
    return new Promise((resolve) => addEventListener("scroll", resolve, { once: true }));
  };
  await figures.first().evaluate(toMiddle);
  await page.keyboard.press("a");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(figures.first().locator(".disc")).toHaveCount(4);

  const discs = await figures.last().locator(".disc").count();
  await figures.last().evaluate(toMiddle);
  await page.keyboard.press("1");
  await expect(figures.last().locator(".disc")).toHaveCount(discs + 1);
  await expect(figures.first().locator(".disc")).toHaveCount(4);
});

test("How it works follows the board, and measures this device", async ({ app, page }) => {
  await app.open({ query: "?page=learn" });
  await link(app, "How it works").waitFor();
  await app.expectAccessible();
  await enter(link(app, "How it works"));
  const captions = page.locator("figcaption");
  await expect(captions.filter({ hasText: "no four" })).toHaveCount(4);
  await app.type("f");
  await expect(captions.filter({ hasText: ": four" })).toHaveText(["Rising step 8: four"]);
  await app.expectAccessible();

  await app.button("Clear").click();
  await app.type("dd");
  // D1 is bit 21, and D2 bit 22.
  await expect(captions.filter({ hasText: "0x" })).toHaveText([
    "mover 0x200000",
    "occupied 0x600000",
  ]);
  await expect(
    page.getByRole("figure", { name: "sum = occupied + D1" }).getByRole("img"),
  ).toHaveAccessibleName("Bits set: 22.");
  await app.button("Measure").click();
  await expect(page.locator(".speed .figure")).toHaveText(/^[1-9][\d,]+$/);
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the pages for learning load on demand, and offline", async ({ app, page }) => {
    const scripts: string[] = [];
    page.on("request", (request) => scripts.push(request.url()));
    const fetched = (): string[] => scripts.filter((url) => /Page-|CoachPanel-/.test(url));
    await app.open({ settings: { analysis: false } });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(fetched()).toEqual([]);

    app.site.close();
    for (const [query, heading] of [
      ["?page=learn&chapter=gravity", "Gravity as a weapon"],
      ["?page=puzzles&theme=block", "Puzzle"],
      ["?page=games", "My games"],
      ["?page=how", "How it works"],
      ["?page=review&pos=1212121&size=4x4", "Review"],
      ["?page=retry&pos=1212121&size=4x4", "Retry"],
    ] as const) {
      await page.goto(app.site.url + query);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    }
    expect(fetched()).not.toEqual([]);
  });
});
