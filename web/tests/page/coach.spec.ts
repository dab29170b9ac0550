import { expect, test } from "../support/app";
import { columnsOf } from "../support/games";
import { enter, expectCells, WINNING } from "../support/learn";

test("any column's reason is marked, and plays out step by step", async ({ app, page }) => {
  await app.open({ query: `?pos=${WINNING}` });
  const [main, coach] = [page.locator("main"), page.getByRole("region", { name: "Coach" })];
  await enter(page.getByRole("switch", { name: "Coach" }));
  await expect(coach).toContainText("E4 starts a forced sequence");
  await expectCells(main, ".dashed", ["E4"]);
  await expectCells(main, ".outline.red", ["C2 D3 E4 F5"]);

  await enter(app.button("Why G?"));
  await expect(coach).toContainText("G1 opens the cell above, G2, where gold completes four.");
  await enter(app.button("Next step"));
  await app.expectDisc("G1", "red");
  await enter(app.button("Next step"));
  await expect(app.turn).toHaveText("Gold wins");
  await expectCells(main, ".outline", ["D2 E2 F2 G2"]);
  await expect(page, "the user's own line stays").toHaveURL(new RegExp(`pos=${WINNING}$`));
  await app.expectAccessible();

  await enter(app.button("Previous step"));
  await app.type("a");
  await expect(page, "a drop goes on from the board").toHaveURL(new RegExp(`pos=${WINNING}71$`));
});

test("the threat view marks both sides' cells, and counts safe moves", async ({ app, page }) => {
  await app.open({ query: "?pos=463244333224144666326515576322755&first=gold" });
  const main = page.locator("main");
  await page.getByRole("switch", { name: "Coach" }).click();
  await app.button("Threats").click();
  await expect(page.getByRole("list", { name: "Threats" }).getByRole("listitem")).toHaveText([
    "Red threatens G4 along a row: waiting, on an even row.",
    "Gold threatens A4 on a diagonal: waiting, on an even row.",
  ]);
  await expect(main).toContainText("Red has 1 safe move left and gold has 0");
  await expectCells(main, ".mark.red", ["G4"]);
  await expectCells(main, ".outline.gold", ["A4 B3 C2 D1"]);
  await app.expectAccessible();

  await app.type("g");
  await expect(main).toContainText("Red threatens G4 along a row: playable now");
  await page.getByRole("switch", { name: "Coach" }).click();
  await expectCells(main, ".outline", []);
});

test("a game answers Why? in place, and its line of play is no part of it", async ({
  app,
  page,
}) => {
  await app.open({ settings: { level: 6 }, moves: WINNING });
  const [main, coach] = [page.locator("main"), page.getByRole("region", { name: "Coach" })];
  await app.button("Why?").click();
  await expect(coach).toContainText("E4 starts a forced sequence");
  await expectCells(main, ".dashed", ["E4"]);
  await app.button("End of the line").click();
  await expectCells(main, ".outline", ["C2 D3 E4 F5"]);
  await expect(app.turn).toHaveText("The coach’s line");
  await app.expectScore(0, 0);

  await app.type("a");
  await expect(app.discs, "a drop only leaves the line").toHaveCount(WINNING.length);
  await app.button("Threats").click();
  await expectCells(main, ".mark.gold", ["G2"]);
  await app.type("e");
  await app.expectDisc("B1", "gold");
  const { game } = JSON.parse((await app.storage())["dropfour.table.bot-6.7x6"] ?? "").data;
  expect(game.moves).toEqual(columnsOf(`${WINNING}52`));
  await app.type("w");
  await expectCells(main, ".mark.gold", []);
});
