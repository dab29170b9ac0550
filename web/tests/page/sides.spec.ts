import { expect, stored, test } from "../support/app";

test("the player can be gold, and keeps the points won as red", async ({ app, page }) => {
  const won = { "dropfour.point.a": stored({ series: "bot-2", result: "red" }) };
  await app.open({ settings: { analysis: false }, storage: won });
  await app.button("Colour and first move").click();
  await app.button("Gold").click();
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".score-name")).toHaveText(["Bot", "You"]);
  await app.expectScore(0, 1);
  await app.column("D").click();
  await app.expectDisc("D1", "gold");
  await expect(page.locator('.disc[data-color="red"]')).toHaveCount(1);
});

test("the player chooses who begins, and a game under way is left alone", async ({ app, page }) => {
  await app.open({ settings: { analysis: false } });
  await app.button("Colour and first move").click();
  await app.button("Bot").click();
  await expect(app.discs).toHaveAttribute("data-color", "gold");
  await page.keyboard.press("Escape");
  await app.column("D").click();
  await expect(app.discs).toHaveCount(3);

  await app.button("Colour and first move").click();
  await app.button("You").click();
  await expect(page.getByText("A change applies from the next game.")).toBeVisible();
  await expect(app.discs).toHaveCount(3);
  for (let game = 0; game < 2; game++) {
    await app.button("New game").click();
    await expect(app.discs).toHaveCount(0);
    await expect(app.turn).toHaveText("Your move");
  }
});

test("the choice of colour holds at a level whose board was already laid out", async ({
  app,
  page,
}) => {
  await app.open({ settings: { analysis: false, begins: "you" } });
  await app.button("New game").click();
  await page.getByLabel("Bot level").selectOption("3");
  await app.button("Colour and first move").click();
  await app.button("Gold").click();
  await page.keyboard.press("Escape");
  await page.getByLabel("Bot level").selectOption("2");
  await app.type("4");
  await app.expectDisc("D1", "gold");
});
