import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Route } from "@playwright/test";
import { expect, QUIET, test } from "../support/app";
import { FIRST_LOAD_BUDGET, firstLoad } from "../support/first-load";
import { MIXED, MIXED_VERDICTS } from "../support/games";
import { DIST, siteHasBook } from "../support/site";

const refuse = (route: Route): Promise<void> => route.fulfill({ status: 503 });

for (const [part, pattern] of [
  ["module", /\.wasm$/],
  ["worker", /worker-.*\.js$/],
] as const) {
  test(`if the engine's ${part} fails to load, the page says so and retries`, async ({
    app,
    page,
    context,
  }) => {
    await context.route(pattern, refuse);
    await app.open({ moves: MIXED });
    await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
    await context.unroute(pattern);
    await app.button("Retry").click();
    await app.expectVerdicts(MIXED_VERDICTS);
  });
}

async function damage(route: Route): Promise<void> {
  const body = await (await route.fetch()).body();
  body.writeUInt8(body.readUInt8(body.length - 1) ^ 1, body.length - 1);
  await route.fulfill({ body });
}

for (const [kind, answer] of [
  ["missing", refuse],
  ["damaged", damage],
] as const) {
  test(`with a ${kind} book the page plays by search, and retries`, async ({ app, page }) => {
    test.skip(!siteHasBook(), "needs data/7x6.book");
    await page.route(/\.book$/, answer);
    await app.open({ moves: MIXED });
    await expect(app.notices).toContainText("The opening book could not be loaded");
    await app.expectVerdicts(MIXED_VERDICTS);
    await page.unroute(/\.book$/);
    // The offline copy is asked for only once every part of the book is in use.
    const loaded = page.waitForRequest(/pwa-register/);
    await app.button("Retry").click();
    await loaded;
    await expect(app.notices).toBeEmpty();
  });
}

test("a late font is still used, and a missing one stops nothing", async ({ app, page }) => {
  const workerStarted = page.waitForEvent("worker");
  await page.route(/\.woff2$/, (route) => workerStarted.then(() => route.continue()));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (!document.querySelector(".board")) return;
      document.body.dataset.fontAtFirst ??= [...document.fonts][0]?.status;
    }).observe(document, { subtree: true, childList: true });
  });
  await app.open({ settings: QUIET });
  await expect(page.locator("body")).toHaveAttribute("data-font-at-first", "loaded");

  await page.route(/\.woff2$/, refuse);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-font-at-first", "error");
});

test("the first load stays within its budget", async ({ app }) => {
  const files = await firstLoad(app);
  expect([...files.keys()].filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect([...files.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(
    FIRST_LOAD_BUDGET,
  );
});

/** The same site with every hashed file under a new name, as after a change to all of them. */
function makeRelease(folder: string): void {
  cpSync(DIST, folder, { recursive: true });
  const names = readdirSync(join(folder, "assets"));
  const renamed = (name: string): string => `next-${name}`;
  for (const name of names)
    renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
  const paths = ["index.html", "sw.js", ...names.map((name) => `assets/${renamed(name)}`)];
  for (const path of paths.filter((each) => /\.(html|js|css)$/.test(each))) {
    let text = readFileSync(join(folder, path), "utf8");
    for (const name of names) text = text.replaceAll(name, renamed(name));
    if (path === "sw.js") text = text.replaceAll('revision:"', 'revision:"next-');
    writeFileSync(join(folder, path), text);
  }
}

/** The releases from which a page has taken files. */
async function releasesIn(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const assets = urls.filter((url) => url.includes("/assets/"));
  return [...new Set(assets.map((url) => (url.includes("/assets/next-") ? "new" : "old")))];
}

const installed = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after one visit", async ({ app, page, context }) => {
    await app.open({ moves: MIXED });
    await installed(page);
    await expect(app.notices).toContainText("ready offline");
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data ?? "")).toMatchObject({ display: "standalone", start_url: "./" });

    app.site.close();
    await page.reload();
    await app.expectVerdicts(MIXED_VERDICTS);
    await app.type("c");
    await expect(app.discs).toHaveCount(20);
    await expect(app.notices).toBeEmpty();
    await page.goto(`${app.site.url}?page=setup`);
    await expect(app.button("A1, empty")).toBeVisible();
  });

  test("a new release never mixes old and new files", async ({ app: firstVisit }, info) => {
    await firstVisit.open({ settings: QUIET, moves: "445" });
    await installed(firstVisit.page);
    makeRelease(info.outputPath("release"));
    firstVisit.site.publish(info.outputPath("release"));

    const nextVisit = await firstVisit.anotherTab();
    const tabs = [firstVisit, nextVisit];
    await expect(nextVisit.notices).toContainText("A new version is ready");
    await nextVisit.page.getByRole("link", { name: "Set up" }).click();
    await expect(nextVisit.button("A1, empty")).toBeVisible();
    expect(await releasesIn(nextVisit.page)).toEqual(["old"]);

    const reloads = tabs.map(({ page }) => page.waitForEvent("load"));
    await Promise.all([...reloads, firstVisit.button("Reload").click()]);
    await expect(firstVisit.discs).toHaveCount(3);
    await expect(nextVisit.button("A1, empty")).toBeVisible();
    for (const { page } of tabs) expect(await releasesIn(page)).toEqual(["new"]);
  });
});
