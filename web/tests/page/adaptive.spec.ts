import type { Locator } from "@playwright/test";
import { adaptElo, createEngine, eloScale } from "../../../bindings/js/src/index";
import { type App, expect, stored, test } from "../support/app";
import { columnsOf, MIXED } from "../support/games";
import { link } from "../support/learn";

const engine = await createEngine({ memoryMiB: 1 });
const { newcomer } = eloScale(engine);

const chosenBot = (app: App): Locator => app.page.getByLabel("Bot level").locator(":checked");
const named = (elo: number): string => `Adaptive ${Math.round(elo)}`;

function underWay(moves: string, you = "red"): Record<string, string> {
  const game = { width: 7, height: 6, first: "red", moves: columnsOf(moves) };
  return {
    "dropfour.table.bot-adaptive.7x6": stored({ id: "z", game, undone: [], given: 0, you }),
  };
}

function results(count: number, result: string, you: string): Record<string, string> {
  const point = stored({ series: "bot-adaptive", result, you });
  return Object.fromEntries(
    Array.from({ length: count }, (_, id) => [`dropfour.point.${id}`, point]),
  );
}

test("a win makes the adaptive bot stronger, until it is undone", async ({ app, page }) => {
  await app.open({ settings: { analysis: false }, storage: underWay("121212") });
  await page.getByLabel("Bot level").selectOption("adaptive");
  await expect(chosenBot(app)).toHaveText(named(newcomer));
  await app.type("1");
  await app.expectScore(1, 0);
  await page.reload();
  await expect(chosenBot(app)).toHaveText(named(adaptElo(engine, newcomer, 0, "win")));
  await app.button("Undo").click();
  await expect(chosenBot(app)).toHaveText(named(newcomer));
  await link(app, "My games").click();
  await expect(page.getByRole("list", { name: "Finished games" })).toContainText("Adaptive bot");
});

test("a loss with either colour makes it weaker", async ({ app }) => {
  await app.open({ settings: { level: "adaptive" }, storage: results(1, "red", "gold") });
  await expect(chosenBot(app)).toHaveText(named(adaptElo(engine, newcomer, 0, "loss")));
});

test("after many wins it plays perfectly", async ({ app }) => {
  const storage = { ...results(40, "red", "red"), ...underWay(MIXED, "gold") };
  const settings = { level: "adaptive", analysis: false } as const;
  await app.open({ settings, storage });
  await expect(chosenBot(app)).toHaveText(named(eloScale(engine).highest));
  await app.expectDisc("C4", "red");
});
