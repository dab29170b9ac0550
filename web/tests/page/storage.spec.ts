import { type App, expect, QUIET, stored, test } from "../support/app";
import { QUICK_WIN } from "../support/games";

const TABLE = "dropfour.table.two-players.7x6";
const savedGame = (moves: number[], undone: number[] = []): object => ({
  id: "kept",
  game: { width: 7, height: 6, first: "gold", moves },
  undone,
  given: 0,
});

async function expectPlayable(app: App): Promise<void> {
  await app.button("Two players").click();
  await app.type(QUICK_WIN);
  await app.expectScore(1, 0);
}

test("version 1 of the stored formats is read", async ({ app }) => {
  await app.open({
    storage: {
      "dropfour.settings":
        '{"version":1,"data":{"mode":"two-players","level":3,"size":{"width":7,"height":6},"analysis":false,"sound":false,"theme":"dark"}}',
      [TABLE]:
        '{"version":1,"data":{"id":"a","game":{"width":7,"height":6,"first":"gold","moves":[3,3]},"undone":[4],"given":0}}',
      "dropfour.point.b": '{"version":1,"data":{"series":"two-players","result":"gold"}}',
    },
  });
  await app.expectScore(0, 1);
  await app.button("Redo").click();
  await app.expectDisc("E1", "gold");
});

for (const [kind, text] of [
  ["cut-off", '{"version":1,"data":{"id'],
  ["newer", stored(savedGame([3]), 2)],
  ["impossible", stored(savedGame([3, 3, 3, 3, 3, 3], [3]))],
] as const) {
  test(`${kind} records are set aside, not overwritten`, async ({ app }) => {
    const damagedSettings = stored({ level: 9 });
    await app.open({
      storage: { [TABLE]: text, "dropfour.point.x": text, "dropfour.settings": damagedSettings },
    });
    await expect(app.notices).toContainText("set aside");
    await expectPlayable(app);
    const aside = Object.entries(await app.storage()).filter(([key]) => key.includes("set-aside"));
    expect(aside.map(([, kept]) => kept).sort()).toEqual([text, text, damagedSettings].sort());
  });
}

test("with full storage the game goes on, and a damaged record stays", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await page.evaluate((key) => {
    localStorage.setItem(key, "damaged".repeat(100));
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`f${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }, TABLE);
  await page.reload();
  await expect(app.notices).toContainText("will not be saved");
  await expectPlayable(app);
  expect(await page.evaluate((key) => localStorage.getItem(key), TABLE)).toBe(
    "damaged".repeat(100),
  );
});

test("with blocked storage the game goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await app.open();
  await expectPlayable(app);
  await expect(app.notices).toContainText("will not be saved");
});

test("two tabs keep each other's results", async ({ app }) => {
  await app.open({ settings: QUIET });
  const other = await app.anotherTab();
  await other.open({ query: "?pos=1212&page=play" });
  await Promise.all([app.type(QUICK_WIN), other.type("121")]);
  await app.expectScore(1, 0);
  await other.open({ query: "?page=games" });
  await expect(other.page.getByText("Red won")).toHaveCount(2);
});
