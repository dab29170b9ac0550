import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Settings } from "../../src/game/settings";
import { columnsOf } from "./games";
import { type Site, serveSite } from "./site";

export interface Visit {
  query?: string;
  settings?: Partial<Settings>;
  /** The game in progress, red having begun. */
  moves?: string;
  /** Raw localStorage entries. */
  storage?: Record<string, string>;
}

export const stored = (data: unknown, version = 1): string => JSON.stringify({ version, data });

/** Two players without analysis: nothing happens unless the test does it. */
export const QUIET: Partial<Settings> = { mode: "two-players", analysis: false };

function storageFor({ settings, moves, storage }: Visit): Record<string, string> {
  const entries: Record<string, string> = {};
  if (settings) entries["dropfour.settings"] = stored(settings);
  if (moves) {
    const { mode = "bot", level = 2, size = { width: 7, height: 6 } } = settings ?? {};
    const table = `${mode === "bot" ? `bot-${level}` : mode}.${size.width}x${size.height}`;
    const game = { ...size, first: "red", moves: columnsOf(moves) };
    entries[`dropfour.table.${table}`] = stored({ id: "seeded", game, undone: [], given: 0 });
  }
  return { ...entries, ...storage };
}

/** The site in one tab, as a user meets it. */
export class App {
  readonly page: Page;
  readonly site: Site;
  readonly columns: Locator;
  readonly discs: Locator;
  readonly turn: Locator;
  readonly remark: Locator;
  readonly result: Locator;
  readonly notices: Locator;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
    this.columns = page.getByRole("button", { name: /^Column [A-J]/ });
    this.discs = page.locator("main .disc");
    this.turn = page.locator(".status-turn");
    this.remark = page.locator(".status-detail");
    this.result = page.getByRole("region", { name: "Result" });
    this.notices = page.getByRole("region", { name: "Notices" });
  }

  /** What it stores is stored once, so a reload sees what the page has saved since. */
  async open(visit: Visit = {}): Promise<void> {
    await this.page.addInitScript((entries) => {
      // Back may lead to the blank page, which has no storage.
      if (location.protocol === "about:") return;
      if (Object.keys(entries).length === 0 || sessionStorage.getItem("seeded")) return;
      sessionStorage.setItem("seeded", "yes");
      Object.assign(localStorage, entries);
    }, storageFor(visit));
    await this.page.goto(this.site.url + (visit.query ?? ""));
    await this.page.locator("main > *").first().waitFor({ state: "attached" });
  }

  async anotherTab(): Promise<App> {
    const tab = new App(await this.page.context().newPage(), this.site);
    await tab.open();
    return tab;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  column(letter: string): Locator {
    return this.page.getByRole("button", { name: `Column ${letter}` });
  }

  disc(cell: string): Locator {
    return this.page.locator(`main .disc[data-cell="${cell}"]`);
  }

  /** Drops discs by their keys. */
  async type(moves: string): Promise<void> {
    await this.columns.first().waitFor();
    await this.page.keyboard.type(moves);
  }

  async letNoticesExpire(): Promise<void> {
    await this.page.evaluate(() => dispatchEvent(new Event("notices-expire")));
  }

  columnNames(): Promise<string[]> {
    return this.columns.evaluateAll((all) => all.map((button) => button.ariaLabel ?? ""));
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async expectVerdicts(names: readonly string[]): Promise<void> {
    await expect.poll(() => this.columnNames()).toEqual(names);
  }

  async expectDisc(cell: string, color: string): Promise<void> {
    await expect(this.disc(cell)).toHaveAttribute("data-color", color);
  }

  async expectScore(red: number, gold: number, draws = 0): Promise<void> {
    await expect(this.page.locator(".score-count")).toHaveText([`${red}`, `${gold}`]);
    await expect(this.page.locator(".score-draws")).toContainText(`${draws} draw`);
  }

  async expectAccessible(): Promise<void> {
    // The same rules in less time: the site has no frames, and what passes needs no description.
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }
}

/** Holds back the timers that take notices away, so that a slow test cannot miss one. */
function holdNotices(): void {
  const SHORTEST_NOTICE_MILLISECONDS = 3000;
  const start = window.setTimeout;
  const hold = (run: () => void, delay = 0, ...rest: unknown[]): number => {
    if (delay < SHORTEST_NOTICE_MILLISECONDS) return start(run, delay, ...rest);
    addEventListener("notices-expire", () => run(), { once: true });
    return 0;
  };
  Object.assign(window, { setTimeout: hold });
}

/** Every test also fails on an uncaught error, and on a request that leaves the site. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context }, use) => {
    const site = await serveSite();
    await context.addInitScript(holdNotices);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`request for ${request.url()}`);
    });
    await use(new App(page, site));
    site.close();
    expect(faults).toEqual([]);
  },
});

export async function boxOf(locator: Locator): Promise<DOMRect> {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON());
}

export { expect };
