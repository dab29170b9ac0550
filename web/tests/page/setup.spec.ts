import type { Page } from "@playwright/test";
import { expect, QUIET, test } from "../support/app";
import { MIXED, MIXED_VERDICTS } from "../support/games";

const MIXED_GRID = `
. . . O . . .
. . . X . . .
. . . X . O .
. . O X . X O
. . X O . O X
. X O O X O X`;

function paste(page: Page, text: string): Promise<void> {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

function dropFile(page: Page, content: Buffer): Promise<void> {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "positions.txt"));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [...content],
  );
}

test("a pasted grid opens in the analysis, its order labelled as worked out", async ({
  app,
  page,
}) => {
  await app.open({ settings: QUIET });
  await paste(page, MIXED_GRID);
  await expect(page.getByRole("dialog")).toContainText("worked out");
  await app.button("Analyse").click();
  await app.expectVerdicts(MIXED_VERDICTS);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Possible order" })).toBeVisible();
});

test("the best record of a paste is opened, and Enter confirms it", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await paste(page, `4444444\n12\n${MIXED}\n3`);
  await expect(page.getByRole("textbox", { name: "Position" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${app.site.url}?pos=${MIXED}`);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Enter starts a new line in a grid that is being typed", async ({ app, page }) => {
  await app.open({ query: "?pos=", settings: QUIET });
  await app.button("Paste").click();
  const field = page.getByRole("textbox", { name: "Position" });
  await field.fill(".......\n.......\n.......\n......");
  await field.press(".");
  await expect(app.button("Analyse")).toBeEnabled();
  await field.press("Enter");
  await expect(field).toHaveValue(".......\n".repeat(4));
});

test("a table's column can be named where the reader asks for it", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await paste(page, `name,partie\nSam,${MIXED}`);
  await expect(page.getByRole("dialog")).toContainText("with “Table column”");
  await page.getByLabel("Table column").fill("partie");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${app.site.url}?pos=${MIXED}`);
});

test("a dropped UTF-16 table offers each of its rows", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await dropFile(
    page,
    Buffer.from(`\ufeffname;moves\r\nfull;4444444\r\ngood;${MIXED}\r\n`, "utf16le"),
  );
  await expect(app.button("Analyse")).toBeEnabled();
  await page.getByLabel("Positions").selectOption({ index: 0 });
  await expect(page.getByRole("dialog")).toContainText(/Line 2: move 7.*full/);
  await expect(app.button("Analyse")).toBeDisabled();
  await page.getByLabel("Positions").selectOption({ index: 1 });
  await app.button("Analyse").click();
  await expect(page).toHaveURL(`${app.site.url}?pos=${MIXED}`);
});

test("a large file lists its first positions, or says why it cannot", async ({ app, page }) => {
  await app.open({ query: "?pos=", settings: QUIET });
  await app.button("Paste").click();
  const choose = (text: string): Promise<void> =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "large", mimeType: "text/plain", buffer: Buffer.from(text) });
  const reading = page.getByRole("dialog").getByRole("status");
  await choose(`${MIXED}\n`.repeat(60_000));
  await expect(reading).toContainText("There is more: the list stops after 500.");
  await expect(app.button("Analyse")).toBeEnabled();
  await choose(`[${`"${MIXED}",`.repeat(60_000)}"4"]`);
  await expect(reading).toContainText("The page reads 1 MiB, and this does not end there");
  await expect(app.button("Analyse")).toBeDisabled();
});

test("a refusal names its cause and the control that settles it", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  const reading = page.getByRole("dialog").getByRole("status");
  await dropFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2, 0, 0]));
  await expect(reading).toContainText(/binary/i);
  await page.getByRole("textbox", { name: "Position" }).fill("3302");
  await expect(reading).toContainText("Columns count from 0");
  await page.getByRole("switch", { name: "Columns count from 0" }).click();
  await expect(reading.getByRole("img")).toHaveAccessibleName(/red: A1, D1\. .*gold: C1, D2\./);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.discs, "typing in the dialog dropped nothing").toHaveCount(0);
});

test("the editor says at once what is wrong, and goes on against the bot", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: "?page=setup", settings: QUIET });
  const cell = (name: string) => page.getByRole("button", { name: `${name}, ` });
  const status = page.getByRole("status");
  await cell("D2").click();
  await expect(status).toContainText(/D2 floats/);
  await expect(page.locator(".mark")).toHaveAttribute("data-cell", "D2");
  await cell("D1").click();
  await expect(status).toContainText(/2 red.* 0 gold/);
  await expect(app.button("Analyse")).toBeDisabled();
  await cell("D2").click();
  await expect(status).toContainText("Red to move");
  await cell("E1").click();
  await page.reload();
  await expect(status).toContainText("Gold to move");

  await app.button("Play the bot").click();
  await expect(app.turn).toHaveText("Your move");
  await app.type("c");
  await app.expectDisc("C1", "gold");
  await expect(app.discs).toHaveCount(5);
  await app.button("Undo").click();
  await expect(app.discs).toHaveCount(3);
  await expect(app.button("Undo")).toBeDisabled();
});

test("the editor works by keyboard, and asks who began when that is open", async ({
  app,
  page,
}) => {
  await app.open({ query: "?page=setup" });
  await app.button("A1, empty").focus();
  for (const key of ["r", "ArrowRight", "g", "ArrowUp", "Enter", "Delete"])
    await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Red to move");
  await app.button("Gold began").click();
  await expect(page.getByRole("status")).toContainText("Gold to move");
  await app.button("Analyse").click();
  await expect(page).toHaveURL(`${app.site.url}?pos=21&first=gold&derived=2`);
});

test("on a small phone a pasted board can be opened without scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ query: "?pos=" });
  await app.button("Paste").click();
  const rows = [".......", ".......", ".......", "...O...", "...X...", "..OXXO."];
  await page.getByRole("textbox", { name: "Position" }).fill(rows.join("\n"));
  await expect(page.locator(".import-preview")).toBeVisible();
  await expect(app.button("Analyse")).toBeInViewport({ ratio: 1 });
});

test("discs that a smaller board has no room for can be brought back", async ({ app, page }) => {
  await app.open({ query: "?page=setup" });
  await app.button("G1, empty").click();
  await page.getByLabel("Board size").selectOption("5x4");
  await expect(app.discs).toHaveCount(0);
  await app.button("Bring it back").click();
  await app.expectDisc("G1", "red");
});
