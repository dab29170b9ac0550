/** Nothing that a player made is lost: not to a second tab, a change of settings or another game. */
import { expect, QUIET, test } from "../support/app";
import { QUICK_WIN } from "../support/games";
import { link } from "../support/learn";

test("an older tab follows the game", async ({ app }) => {
  await app.open({ settings: QUIET });
  const newer = await app.anotherTab();
  await newer.type("4453112277");
  await expect(app.discs).toHaveCount(10);
  await app.type("6");
  await expect(newer.discs).toHaveCount(11);
  await newer.button("Undo").click();
  await expect(app.discs).toHaveCount(10);
});

test("a tab that has missed a change follows it, and drops nothing", async ({ app, page }) => {
  await page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await app.open({ settings: QUIET });
  await (await app.anotherTab()).type("445");
  await expect.poll(async () => JSON.stringify(await app.storage())).toContain("[3,3,4]");
  await app.type("1");
  await expect(app.discs).toHaveCount(3);
});

test("the same last move in two tabs is one point and one game", async ({ app }) => {
  await app.open({ settings: QUIET, moves: "121212" });
  const other = await app.anotherTab();
  await Promise.all([app.type("1"), other.type("1")]);
  await app.expectScore(1, 0);
  await other.expectScore(1, 0);
  expect(Object.keys(await app.storage()).filter((key) => /finished/.test(key))).toHaveLength(1);
});

test("two tabs get one reply from the bot", async ({ app }) => {
  await app.open({ settings: { analysis: false, level: 1 } });
  const other = await app.anotherTab();
  for (const [index, tab] of [app, other, app].entries()) {
    await tab.type("4");
    for (const each of [app, other]) await expect(each.discs).toHaveCount(2 * index + 2);
  }
});

test("a cleared game comes back after a change of size", async ({ app, page }) => {
  await app.open({ settings: QUIET, moves: "4453" });
  await app.button("New game").click();
  await page.getByLabel("Board size").selectOption("5x4");
  await page.getByLabel("Board size").selectOption("7x6");
  await app.button("Bring it back").click();
  await expect(app.discs).toHaveCount(4);
  await app.type("1");
  await expect(app.discs).toHaveCount(5);

  await app.button("New game").click();
  await app.type("77");
  await page.getByLabel("Board size").selectOption("5x4");
  await app.button("Bring it back").click();
  await expect(app.discs, "it is shown, at its own size").toHaveCount(5);
  await app.button("Bring it back").click();
  await expect(app.discs, "the game that it pushed away is offered in turn").toHaveCount(2);
});

test("each starting position has a game of its own", async ({ app, page }) => {
  await app.open({ settings: QUIET, query: "?pos=4&page=play" });
  await app.type("112");
  await app.open({ query: "?pos=44&page=play" });
  await app.type("7");
  await page.goBack();
  await expect(app.discs).toHaveCount(4);
  await app.open({ query: "?pos=44&page=play" });
  await expect(app.discs).toHaveCount(3);
  await app.button("Start again").click();
  await expect(app.discs).toHaveCount(2);
});

test("a game from a set-up board is kept, and the board can be played again", async ({
  app,
  page,
}) => {
  await app.open({ settings: { analysis: false }, query: "?pos=121212" });
  await link(app, "Play on").click();
  await expect(app.turn).toHaveText("Your move");
  await app.type("1");
  await expect(app.result).toContainText("You win!");
  await page.reload();
  await expect(app.result).toContainText("You win!");
  await page.goBack();
  await link(app, "Play on").click();
  await expect(app.turn).toHaveText("Your move");
  await expect(app.discs).toHaveCount(6);
  await link(app, "My games").click();
  await expect(page.getByRole("list", { name: "Finished games" })).toContainText("You won");
});

test("undo and redo leave a finished game as it was", async ({ app }) => {
  await app.open({ settings: QUIET });
  await app.type(QUICK_WIN);
  const finished = async (): Promise<unknown[]> =>
    Object.entries(await app.storage()).filter(([key]) => key.includes(".finished."));
  const before = await finished();
  expect(before).toHaveLength(1);
  await app.type("uuuurrrr");
  await expect(app.result).toBeVisible();
  expect(await finished()).toEqual(before);
});

test("the browser is asked to keep the data, once there is some", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = `${Number(document.body.dataset.asked ?? 0) + 1}`;
      return true;
    };
  });
  await app.open({ settings: QUIET });
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await app.type("44");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "1");
});
