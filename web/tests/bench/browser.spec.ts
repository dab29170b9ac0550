/** Prints the browser's figures. It drives the built site's own worker, slices and all. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import * as dropfour from "../../../bindings/js/src";
import type { InputOf, JobName, ResultOf } from "../../src/engine/protocol";
import { type App, expect, QUIET, test } from "../support/app";
import { FIRST_LOAD_BUDGET, firstLoad } from "../support/first-load";
import { BUILD } from "../support/paths";
import { siteHasBook } from "../support/site";

const GAMES = Number(process.env.DROPFOUR_BENCH_GAMES ?? 200);
const SPEED_POSITIONS = Math.ceil(GAMES / 10);
/** The first positions that a 12-disc book leaves to the search. */
const PAST_THE_BOOK = 12;
const PAGE_TABLE_MIB = "104";

const report = (what: string, figure: string, target: string): void =>
  console.log(`${what.padEnd(30)} ${figure}  (target: ${target})`);

/** Games between levels 2 to 5, each as all of its unfinished positions. */
async function seededGames(count: number): Promise<dropfour.Game[][]> {
  const engine = await dropfour.createEngine();
  return Array.from({ length: count }, (_, seed) => {
    const levels = [2 + (seed % 4), 2 + ((seed >> 2) % 4)] as dropfour.Level[];
    const games: dropfour.Game[] = [];
    for (let now = dropfour.position(engine, dropfour.START); !now.over; ) {
      games.push(now.game);
      const level = levels[now.game.moves.length % 2];
      now = dropfour.play(
        engine,
        now.game,
        dropfour.botMove(engine, now.game, { level, seed }).column,
      );
    }
    return games;
  });
}

async function openIdle(app: App): Promise<void> {
  await app.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        Object.assign(window, { engineWorker: this });
      }
    };
  });
  await app.open({ settings: QUIET });
}

/** Runs jobs one after another, and times each from the request to the answer. */
function timeJobs<Name extends JobName>(
  page: Page,
  name: Name,
  inputs: InputOf<Name>[],
): Promise<{ milliseconds: number; value: ResultOf<Name> }[]> {
  return page.evaluate(
    async (jobs) => {
      const worker = Reflect.get(window, "engineWorker") as Worker;
      const timed = [];
      for (const input of jobs.inputs) {
        const started = performance.now();
        const value = await new Promise<never>((resolve) => {
          worker.onmessage = ({ data }) => data.type === "done" && resolve(data.value as never);
          worker.postMessage({ type: "run", id: 0, name: jobs.name, input });
        });
        timed.push({ milliseconds: performance.now() - started, value });
      }
      return timed;
    },
    { name: name as string, inputs: inputs as unknown[] },
  );
}

async function workerStatistics(page: Page): Promise<ResultOf<"statistics">> {
  const [answer] = await timeJobs(page, "statistics", [null]);
  if (!answer) throw new Error("the worker did not answer");
  return answer.value;
}

for (const build of ["simd", "plain"] as const) {
  test(`search speed, ${build}`, async ({ app, page }) => {
    const games = (await seededGames(SPEED_POSITIONS)).flatMap(
      (all) => all[PAST_THE_BOOK - 2] ?? [],
    );
    await page.route(/\.book$/, (route) => route.abort());
    if (build === "plain") await page.addInitScript("WebAssembly.validate = () => false");
    await openIdle(app);
    const timed = await timeJobs(
      page,
      "analysis",
      games.map((game) => ({ game })),
    );
    const seconds = timed.reduce((sum, { milliseconds }) => sum + milliseconds / 1000, 0);
    const { nodes } = await workerStatistics(page);

    const moves = games.map((game) => game.moves.map((column) => column + 1).join(""));
    const options = ["-a", "--no-book", "--threads", "1", "--memory", PAGE_TABLE_MIB];
    const started = performance.now();
    const native = execFileSync(join(BUILD, "dropfour"), ["solve", ...options, ...moves], {
      encoding: "utf8",
    });
    const nativeSeconds = (performance.now() - started) / 1000;
    const scores = timed.map(({ value }) =>
      value.columns.map(({ verdict }) => verdict?.score ?? -1000).join(" "),
    );
    expect(native.trim().split("\n")).toEqual(
      moves.map((each, index) => `${each} ${scores[index]}`),
    );

    report(
      `Search speed, ${build}`,
      `${(nodes / seconds / 1e6).toFixed(2)} million positions/s`,
      "over 1",
    );
    const times = `${seconds.toFixed(1)} s against ${nativeSeconds.toFixed(1)} s`;
    report("Time against native", `${(seconds / nativeSeconds).toFixed(2)}x, ${times}`, "2.5x");
  });
}

test("all seven verdicts, and memory", async ({ app, page }) => {
  const from = siteHasBook() ? 0 : PAST_THE_BOOK;
  if (from) console.log(`There is no book, so positions of under ${from} discs are left out.`);
  const games = (await seededGames(GAMES)).flatMap((all) => all.slice(from));
  const booksLoaded = page.waitForRequest(/pwa-register/);
  await openIdle(app);
  await booksLoaded;
  const timed = await timeJobs(
    page,
    "analysis",
    games.map((game) => ({ game })),
  );
  expect(timed.every(({ value }) => value.complete)).toBe(true);
  const sorted = timed.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const at = (share: number): string =>
    `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
  report(
    `Verdicts of ${sorted.length} positions`,
    `median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
    "16 ms at the 99th percentile",
  );
  report(
    "Worker's memory",
    `${((await workerStatistics(page)).memoryBytes / 2 ** 20).toFixed(0)} MiB`,
    "128",
  );
});

/** From following the link to the last judgement on the page. */
function timeReview(query: string): Promise<number> {
  const before = document.querySelector(".overview");
  const started = performance.now();
  history.pushState(null, "", query);
  dispatchEvent(new PopStateEvent("popstate"));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (before?.isConnected || !document.querySelector('.overview[aria-busy="false"]')) return;
      observer.disconnect();
      resolve(performance.now() - started);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

test("a whole review", async ({ app, page }) => {
  test.skip(!siteHasBook(), "needs data/7x6.book");
  const engine = await dropfour.createEngine();
  const booksLoaded = page.waitForRequest(/pwa-register/);
  await openIdle(app);
  await booksLoaded;
  const times: number[] = [];
  for (const last of (await seededGames(GAMES)).flatMap((all) => all.slice(-1))) {
    // The move that ended the game: a win in one, which every level takes, or the last cell.
    const { game } = dropfour.play(
      engine,
      last,
      dropfour.botMove(engine, last, { level: 1 }).column,
    );
    times.push(
      await page.evaluate(timeReview, `${dropfour.write(engine, game, "link")}&page=review`),
    );
    await expect(page.locator(".judged-moves button:not(.unjudged)")).toHaveCount(
      game.moves.length,
    );
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string =>
    `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
  report(`Review of ${times.length} games`, `median ${at(0.5)}, worst ${at(1)}`, "median 3000 ms");
});

test("level 6 on a board that it cannot solve", async ({ app, page }) => {
  await app.open({ settings: { level: 6, size: { width: 10, height: 10 } } });
  const started = performance.now();
  await app.type("5");
  await page.waitForFunction(() => document.querySelectorAll(".disc").length === 2);
  report("Reply on 10x10", `${(performance.now() - started).toFixed(0)} ms`, "2000");
});

test("first load", async ({ app }) => {
  const bytes = [...(await firstLoad(app)).values()].reduce((sum, size) => sum + size);
  const figure = `${(bytes / 1000).toFixed(0)} KB gzipped${siteHasBook() ? "" : ", with no book"}`;
  report("First load", figure, `${FIRST_LOAD_BUDGET / 1000}`);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("memory", async ({ app, page }) => {
    const booksLoaded = page.waitForRequest(/pwa-register/);
    await openIdle(app);
    await booksLoaded;
    await timeJobs(page, "analysis", [{ game: { ...dropfour.START, width: 9 }, seconds: 3 }]);
    report(
      "Worker's memory on a phone",
      `${((await workerStatistics(page)).memoryBytes / 2 ** 20).toFixed(0)} MiB`,
      "less",
    );
  });
});
