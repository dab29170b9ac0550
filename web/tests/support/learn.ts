import { type Locator, test } from "@playwright/test";
import { type App, expect, stored } from "./app";
import { columnsOf } from "./games";
import { siteHasBook } from "./site";

/** Red to move wins in 3, with E4, F3 and F5. */
export const WINNING = "44434433563556";
/** Red plays G1 instead, beneath gold's threat, and loses. */
export const THROWN = `${WINNING}77`;
/** Leaves the opening unjudged, so that a review needs no book. */
export const LATE_ONLY = "&derived=13";

export const needsBook = (): void => test.skip(!siteHasBook(), "needs data/7x6.book");

export const link = (app: App, name: string | RegExp): Locator =>
  app.page.getByRole("link", { name, exact: true });

/** The cells of whatever matches a selector, such as ".dashed", on the boards within `scope`. */
export async function expectCells(
  scope: Locator,
  selector: string,
  cells: string[],
): Promise<void> {
  const names = (): Promise<(string | null)[]> =>
    scope
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) => each.getAttribute("data-cell") ?? each.getAttribute("data-cells")),
      );
  await expect.poll(names).toEqual(cells);
}

/** A storage entry for a game that gold, the bot, won. */
export function lostGame(id: string, moves: string, finishedAt: number): Record<string, string> {
  const game = { width: 7, height: 6, first: "red", moves: columnsOf(moves) };
  const data = { game, mode: "bot", level: 2, result: "gold", finishedAt };
  return { [`dropfour.finished.${id}`]: stored(data) };
}

/** Activates a control by keyboard. */
export const enter = (control: Locator): Promise<void> => control.press("Enter");

export async function expectNoSidewaysScroll(app: App): Promise<void> {
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
