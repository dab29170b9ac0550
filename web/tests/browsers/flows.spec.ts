/** The main flows in WebKit and Firefox: `make test-browsers`. */
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { MIXED, QUICK_WIN } from "../support/games";
import { THROWN } from "../support/learn";
import { Server } from "../support/server";
import { serveSite } from "../support/site";
import { Browser, KEYS } from "../support/webdriver";

const DRIVERS = {
  WebKit: ["WebKitWebDriver", {}],
  Firefox: [
    fileURLToPath(new URL("../../../scripts/geckodriver", import.meta.url)),
    { "moz:firefoxOptions": { args: ["-headless"] } },
  ],
} as const;

const DISCS = "main .disc";

async function playTheBot(tab: Browser): Promise<void> {
  await tab.expectText(".status-detail", "With best play red wins in 21.");
  await tab.click("Column D", 2);
  await tab.expectCount(DISCS, 2);
  await tab.expectText(".status-turn", "Your move");
  await tab.expectCount(DISCS, 2);
}

async function useTheMenu(tab: Browser): Promise<void> {
  await tab.click("Two players");
  await tab.click("Menu");
  await tab.expectCount("#menu:popover-open", 1);
  const height = await tab.evaluate((menu) => document.querySelector(menu)?.clientHeight, "#menu");
  expect(height).toBeLessThan(200);
  await tab.click("Column B");
  await tab.expectCount("#menu:popover-open", 0);
  await tab.expectCount(DISCS, 0);
}

async function finishAGame(tab: Browser, site: string): Promise<void> {
  await tab.type(QUICK_WIN);
  await tab.expectText(".result-card", "Red 1 – 0 Gold");
  await tab.click("Next game");
  await tab.type(KEYS.left + KEYS.enter);
  await tab.expectCount(DISCS, 1);
  await tab.open(site);
  await tab.click("New game");
  await tab.expectCount(DISCS, 0);
  await tab.click("Bring it back");
  await tab.expectCount(DISCS, 1);
  await tab.click("My games");
  await tab.expectText(".game-list", "Red won");
}

async function keepAStudy(tab: Browser, site: string): Promise<void> {
  await tab.open(`${site}?pos=${MIXED}12&move=18`);
  await tab.expectText(".status-detail", "With best play red wins in 10.");
  await tab.type("3");
  await tab.click("Study");
  await tab.expectCount("#study:popover-open", 1);
  await tab.click("All studies");
  await tab.expectText(".game-list", "20 moves, and 1 in variations");
  await tab.click("Unnamed analysis");
  await tab.expectText(".variation", "C4");
}

async function reviewAGame(tab: Browser, site: string): Promise<void> {
  await tab.open(`${site}?pos=${THROWN}&page=review&you=red`);
  await tab.expectText("main", "Move 15 decided it");
}

async function setUpABoard(tab: Browser): Promise<void> {
  await tab.click("Set up");
  await tab.click("D1, empty");
  await tab.expectText(".status-headline", "Gold to move");
  await tab.click("Play the bot");
  await tab.expectText(".status-turn", "Your move");
}

/** The friend is a program, and the server crashes in the middle. */
async function playAFriend(tab: Browser, server: Server): Promise<void> {
  await tab.open(`${server.url}?page=friend`);
  await tab.expectCount(".new-game .primary:enabled", 1);
  await tab.click("Start a game");
  await tab.expectText(".status-turn", "Waiting for your friend");
  const id = await tab.evaluate(() => new URLSearchParams(location.search).get("game"));
  const game = `${server.url}games/${id}`;
  const { token } = await (await fetch(`${game}/join`, { method: "POST" })).json();
  const headers = { Authorization: `Bearer ${token}` };
  for (const ply of [1, 3, 5]) {
    await tab.expectText(".status-turn", "Your move");
    await tab.type("d");
    const body = JSON.stringify({ ply, column: "A" });
    const answer = (): Promise<Response> =>
      fetch(`${game}/moves`, { method: "POST", headers, body });
    await expect.poll(async () => (await answer()).status).toBe(200);
    await tab.expectCount(DISCS, ply + 1);
    if (ply === 3) await server.crash().then(() => server.start());
  }
  await tab.type("d");
  await tab.expectText(".result-card", "You 1 – 0 Friend");
}

for (const [name, [driver, capabilities]] of Object.entries(DRIVERS)) {
  test(`the main flows work in ${name}`, async () => {
    const site = await serveSite();
    const server = new Server(test.info().outputDir);
    const tab = await Browser.start(driver, capabilities);
    try {
      await tab.open(site.url);
      for (const flow of [
        playTheBot,
        useTheMenu,
        finishAGame,
        keepAStudy,
        reviewAGame,
        setUpABoard,
      ]) {
        await test.step(flow.name, () => flow(tab, site.url));
      }
      await server.start();
      await test.step(playAFriend.name, () => playAFriend(tab, server));
    } finally {
      await server.crash();
      await tab.stop();
      site.close();
    }
  });
}
