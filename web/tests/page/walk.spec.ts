/** A seeded random walk over the controls of two tabs, in which nothing stored may get lost. */
import type { Locator } from "@playwright/test";
import { createEngine, position, readTree, type TreeNode } from "../../../bindings/js/src/index";
import type { Mode } from "../../src/game/schemas";
import { type App, expect, QUIET, stored, test, type Visit } from "../support/app";
import { link, lostGame, THROWN } from "../support/learn";

const SEEDS = Number(process.env.DROPFOUR_WALKS ?? 2);
const STEPS = 60;
const engine = await createEngine({ memoryMiB: 1 });

type Random = (below: number) => number;

function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const pathsIn = ({ next }: TreeNode, path = ""): string[] =>
  next.flatMap((move) => [path + move.column, ...pathsIn(move, path + move.column)]);

/** Every finished game, and every move of each study and of each game under way. */
function belongings(
  storage: Record<string, string>,
  { withUndone }: { withUndone: boolean },
): string[] {
  return Object.entries(storage).flatMap(([key, text]) => {
    const { data } = JSON.parse(text);
    if (key.includes(".finished.")) return [`finished ${data.game.moves.join("")}`];
    if (key.includes(".study."))
      return pathsIn(readTree(engine, data.text)).map((path) => `${key} ${path}`);
    if (!key.includes(".table.")) return [];
    const moves = [...data.game.moves, ...(withUndone ? data.undone : [])].join("");
    const botBegan = data.you !== undefined && data.you !== data.game.first;
    const made = [...moves]
      .map((_, index) => `${key} ${moves.slice(0, index + 1)}`)
      .slice(data.given || Number(botBegan));
    // A game that has ended may leave the board, once it is among the finished ones.
    return position(engine, data.game).over && !withUndone ? [`finished ${moves}`] : made;
  });
}

interface Step {
  readonly name: string;
  /** The step can be taken only while this shows. */
  readonly needs: (app: App) => Locator;
  readonly take: (app: App, control: Locator, random: Random) => Promise<unknown>;
}

const anywhere = (app: App): Locator => app.page.getByRole("banner");
const usable = (name: string) => (app: App) =>
  app.page.getByRole("main").getByRole("button", { name, exact: true, disabled: false });
const tap: Step["take"] = (_, control, random) =>
  random(3) ? control.click() : control.dblclick();
const size = (app: App): Locator => app.page.getByLabel("Board size");

/** Does something that takes a thing away, and then takes up the page's offer of a way back. */
function withWayBack(offer: string, between?: (app: App) => Promise<void>): Step["take"] {
  return async (app, control, random) => {
    await app.letNoticesExpire();
    await tap(app, control, random);
    await between?.(app);
    const back = app.notices.getByRole("button", { name: offer });
    if (await back.isVisible()) await back.click();
  };
}

const drop: Step = {
  name: "drop",
  needs: (app) => app.column("A"),
  take: (app, _, random) =>
    random(3)
      ? app.type(Array.from({ length: 1 + random(5) }, () => 1 + random(4)).join(""))
      : app.columns.nth(random(4)).dblclick({ force: true }),
};

const STEP_KINDS: readonly Step[] = [
  ...Array<Step>(5).fill(drop),
  ...["Undo", "Redo", "Next game", "Try again", "Back", "Back", "Start", "Promote"].map((name) => ({
    name,
    needs: usable(name),
    take: tap,
  })),
  ...["Play the bot", "Two players"].map((name) => ({ name, needs: usable(name), take: tap })),
  {
    name: "level",
    needs: (app) => app.page.getByRole("combobox", { name: "Bot level", disabled: false }),
    take: (_, control, random) => control.selectOption({ index: random(2) }),
  },
  {
    name: "sides",
    needs: usable("Colour and first move"),
    async take(app, control, random) {
      await control.click();
      await app.button(["Red", "Gold", "You", "Bot"][random(4)] as string).press("Enter");
      await app.page.keyboard.press("Escape");
    },
  },
  ...["Play", "Analyse", "My games", "Analyse this game", "Play on"].map((name) => ({
    name,
    needs: (app: App) => link(app, name).first(),
    take: tap,
  })),
  { name: "studies", needs: anywhere, take: (app) => app.open({ query: "?page=studies" }) },
  { name: "a study", needs: (app) => link(app, /^Unnamed analysis/).first(), take: tap },
  { name: "reload", needs: anywhere, take: (app) => app.page.reload() },
  {
    name: "history",
    needs: anywhere,
    async take(app) {
      await app.page.goBack();
      if (!app.page.url().startsWith(app.site.url)) await app.open();
    },
  },
  {
    name: "size",
    needs: size,
    take: (_, control, random) => control.selectOption(random(2) ? "4x4" : "5x4"),
  },
  {
    name: "New game",
    needs: usable("New game"),
    take: withWayBack("Bring it back", async (app) => {
      if (await size(app).isVisible()) await size(app).selectOption("5x4");
    }),
  },
  { name: "Delete", needs: usable("Delete"), take: withWayBack("Undo") },
  {
    name: "bin",
    needs: (app) => app.page.getByRole("button", { name: /^Remove the/ }).first(),
    take: withWayBack("Undo"),
  },
];

async function possibleStep(app: App, random: Random): Promise<Step> {
  await app.page.locator("main > *").first().waitFor({ state: "attached" });
  for (;;) {
    const step = STEP_KINDS[random(STEP_KINDS.length)] as Step;
    if (await step.needs(app).isVisible()) return step;
  }
}

/** One of each kind, so that every walk has something to lose. Small boards end their games soon. */
const outset = (mode: Mode): Visit => ({
  settings: { ...QUIET, mode, size: { width: 4, height: 4 } },
  moves: "1234",
  storage: {
    ...lostGame("a", THROWN, 1),
    "dropfour.study.a": stored({ text: "D1 D2 (C1) E1", changedAt: 1 }),
  },
});

/** Waits until the bot has moved, and both tabs have heard of everything. */
async function settledStorage([one, other]: readonly [App, App]): Promise<Record<string, string>> {
  let storage = {};
  await expect(async () => {
    for (const { page } of [one, other])
      expect(await page.getByText("The bot is thinking").count()).toBe(0);
    storage = await one.storage();
    expect(await other.storage()).toEqual(storage);
  }).toPass({ intervals: [100] });
  return storage;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  const mode = seed % 2 ? "two-players" : "bot";
  test(`walk ${seed} (${mode}) loses no game and no study`, async ({ app }) => {
    test.slow();
    const random = seeded(seed);
    await app.open(outset(mode));
    const tabs = [app, await app.anotherTab()] as const;
    const trail: string[] = [];
    let before = await app.storage();
    expect(belongings(before, { withUndone: false })).toHaveLength(9);

    for (let count = 0, active = 0; count < STEPS; count++) {
      if (random(5) === 0) active = 1 - active;
      const tab = active ? tabs[1] : tabs[0];
      const step = await possibleStep(tab, random);
      trail.push(`${active}: ${step.name}`);
      await step.take(tab, step.needs(tab), random);

      const now = await settledStorage(tabs);
      const kept = new Set(belongings(now, { withUndone: true }));
      const lost = belongings(before, { withUndone: false }).filter((each) => !kept.has(each));
      expect(lost, trail.join(", ")).toEqual([]);
      before = now;
    }
  });
}
