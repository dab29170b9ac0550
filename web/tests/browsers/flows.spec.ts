/** The main flows in WebKit and Firefox: `make test-browsers`. */
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { MIXED, QUICK_WIN } from "../support/games";
import { THROWN } from "../support/learn";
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

for (const [name, [driver, capabilities]] of Object.entries(DRIVERS)) {
  test(`the main flows work in ${name}`, async () => {
    const site = await serveSite();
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
    } finally {
      await tab.stop();
      site.close();
    }
  });
}
