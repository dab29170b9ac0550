/** The page says why it is slow, and a search with no limit can be stopped. */
import type { Route } from "@playwright/test";
import { expect, QUIET, test } from "../support/app";
import { needsBook } from "../support/learn";

const PERFECT = { level: 6, analysis: false } as const;

test("when the book cannot be fetched, the page says so and the perfect bot moves anyway", async ({
  app,
  page,
}) => {
  needsBook();
  const asked = new Promise<Route>((resolve) => void page.route(/\.book$/, resolve));
  await app.open({ settings: PERFECT });
  await app.type("1");
  await expect(app.remark).toHaveText("The opening book is still on its way.");
  await (await asked).abort();
  await expect(app.notices).toContainText("the bot is not perfect");
  await expect(app.discs).toHaveCount(2);
});

test("a hint stays on show when the book arrives", async ({ app, page }) => {
  needsBook();
  const asked = new Promise<Route>((resolve) => void page.route(/\.book$/, resolve, { times: 1 }));
  await app.open({ settings: QUIET, moves: "32746716525537" });
  await page.keyboard.press("?");
  await expect(app.remark).toContainText("Hint");
  const shown = await app.remark.evaluateHandle((remark) => {
    const texts = new Set([remark.textContent]);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.add(remark.textContent)).observe(remark, changes);
    return texts;
  });
  const booksLoaded = page.waitForRequest(/pwa-register/);
  await (await asked).continue();
  await booksLoaded;
  await expect(app.remark).toContainText("Hint");
  expect(await shown.evaluate((texts) => [...texts])).toHaveLength(1);
});

test("Search on has a Stop, which keeps what is proven", async ({ app, page }) => {
  // The search rests after a moment, and not after its usual seconds.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: { input?: { seconds?: number } }) {
      if (request.input?.seconds) request.input.seconds = 0.1;
      post.call(this, request);
    };
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: "?pos=55&size=10x10" });
  await app.button("Search on").click();
  await expect(app.button("Stop")).toBeInViewport({ ratio: 1 });
  await expect(app.remark).toContainText("Searching");
  await app.button("Stop").click();
  await expect(app.button("Search on")).toBeVisible();
  await expect(app.column("E")).toHaveAccessibleName(/\d+ moves/);
});
