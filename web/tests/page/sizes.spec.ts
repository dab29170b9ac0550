import { expect, test } from "../support/app";

test("a small board is solved, and its link carries the size", async ({ app, page }) => {
  await app.open({ settings: { mode: "two-players" }, moves: "44" });
  await page.getByLabel("Board size").selectOption("5x4");
  await expect(app.columns).toHaveCount(5);
  await expect(app.remark).toHaveText("With best play it is a draw.");
  await app.column("C").click();
  await page.getByRole("link", { name: "Analyse this game" }).click();
  await expect(page).toHaveURL(`${app.site.url}?pos=3&size=5x4`);
  await page.goBack();
  await page.getByLabel("Board size").selectOption("7x6");
  await app.expectDisc("D2", "gold");
});

test("on a board too hard to solve, nothing is guessed and the bot still plays", async ({
  app,
  page,
}) => {
  await app.open({ settings: { level: 6, size: { width: 10, height: 10 } }, moves: "1519" });
  await expect(page.getByLabel("Bot level").locator(":checked")).toHaveText("6 · Strongest");
  await expect(app.column("F")).toHaveAccessibleName(
    /^Column F, not proven, no loss within \d+ moves$/,
  );
  await expect(app.remark).toContainText("open");
  await expect(page.locator(".verdict-badge")).toHaveCount(0);
  await app.type("?");
  await expect(app.remark).toContainText("not proven best");
  await app.type("1");
  await expect(app.discs).toHaveCount(6);
  await app.expectDisc("A4", "gold");
  await app.type("0");
  await app.expectDisc("J1", "red");
});

test("a forced win is proven on the largest board, with its line", async ({ app, page }) => {
  await app.open({ query: "?pos=5566&size=10x10" });
  await expect(app.column("D")).toHaveAccessibleName("Column D, win in 2, best");
  await expect(page.getByRole("list", { name: "Best line" }).getByRole("button")).toHaveCount(3);
});
