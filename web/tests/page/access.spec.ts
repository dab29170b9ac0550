import { expect, QUIET, test } from "../support/app";
import { MIXED, MIXED_VERDICTS } from "../support/games";

test("a whole game is played by keyboard, and every move is announced", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowRight", "ArrowLeft", "Enter");
  await expect(app.column("C")).toBeFocused();
  await expect(page.getByRole("status")).toHaveText(/Red played C1\.\s+Gold to move/);
  await press("g", "3", "G", "Space", "7");
  await expect(app.column("G")).toHaveAccessibleDescription("From the bottom: gold, gold, gold");
  await press("Control+z", "Control+Shift+z", "c");
  await expect(page.getByRole("status")).toHaveText(
    /Red played C4, completing C1 C2 C3 C4\.\s+Red wins/,
  );
  await expect(app.button("Next game")).toBeFocused();
  await press("Enter", "ArrowLeft", "Enter");
  await app.expectDisc("D1", "gold");
});

test("a digit drops a disc even while a list has the focus", async ({ app, page }) => {
  await app.open({ settings: { analysis: false } });
  await page.getByLabel("Bot level").focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Bot level")).toHaveValue("3");
  await app.type("5");
  await app.expectDisc("E1", "red");
  await expect(page.getByLabel("Bot level")).toHaveValue("3");
});

test("the discs differ by more than colour", async ({ app }) => {
  await app.open({ settings: QUIET, moves: "12" });
  const [red, gold] = await app.discs
    .locator(".disc-face")
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face, "::after").borderRadius));
  expect(red).not.toBe(gold);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    if (colorScheme === "dark") await page.setViewportSize({ width: 360, height: 640 });
    await app.open({ settings: { mode: "two-players" }, moves: MIXED });
    await app.expectVerdicts(MIXED_VERDICTS);
    await app.expectAccessible();
    await app.type("55");
    await app.button("Menu").click();
    await app.expectAccessible();

    await page.goto(`${app.site.url}?pos=${MIXED}`);
    await page.getByRole("list", { name: "Best line" }).waitFor();
    await app.expectAccessible();

    await page.goto(`${app.site.url}?page=setup`);
    await app.button("A2, empty").click();
    await page.locator(".setup-fault").waitFor();
    await app.expectAccessible();
    await app.button("Paste or open").click();
    await page.getByRole("textbox", { name: "Position" }).fill(MIXED);
    await page.getByRole("img", { name: "The position" }).waitFor();
    await app.expectAccessible();
  });
}
