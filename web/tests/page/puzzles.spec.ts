import { readFileSync } from "node:fs";
import { type App, expect, stored, test } from "../support/app";
import { enter, expectNoSidewaysScroll, link, needsBook } from "../support/learn";

const PUZZLES = readFileSync(new URL("../../../data/puzzles.tsv", import.meta.url), "utf8")
  .split("\n")
  .map((line) => {
    const [id = "", moves = "", theme, , goal, answer = "", length] = line.split("\t");
    return { id, moves, theme, goal, answer, length };
  });

function puzzleWith(theme: string, length: string): (typeof PUZZLES)[number] {
  const found = PUZZLES.find(
    (each) =>
      each.theme === theme &&
      each.length === length &&
      each.goal === "win" &&
      each.moves.length > 20,
  );
  if (!found) throw new Error(`there is no ${theme} puzzle of length ${length}`);
  return found;
}

async function playHint(app: App): Promise<void> {
  await app.page.keyboard.press("?");
  await expect(app.remark).toContainText("Hint");
  await app.type((await app.remark.innerText()).charAt("Hint: ".length));
  await expect(app.remark).not.toContainText("Hint");
  await expect(app.turn).toHaveText(/Right|Solved/);
}

test("a wrong move is refuted, the right one solves, and progress lasts", async ({ app, page }) => {
  const { id, moves, answer } = puzzleWith("block", "1");
  await app.open({ query: `?page=puzzles&id=${id}` });
  await expect(app.turn).toHaveText("Red to move and win");
  await expect(app.discs).toHaveCount(moves.length);
  const isOpen = (digit: string): boolean => moves.split(digit).length <= 6;
  await app.type([..."1234567"].find((digit) => digit !== answer && isOpen(digit)) ?? "");
  await expect(app.turn).toHaveText(/That move/);
  await expect(app.discs, "gold's reply is played").not.toHaveCount(moves.length + 1);

  await enter(app.button("Try again"));
  await expect(app.column("D"), "the keyboard keeps a place").toBeFocused();
  await app.type(answer);
  await expect(app.turn).toHaveText("Solved!");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(/blocks|stops/);
  await app.expectAccessible();
  expect(JSON.parse((await app.storage())[`dropfour.puzzle.${id}`] ?? "")).toEqual({
    version: 1,
    rank: expect.any(Number),
    data: { solvedAt: expect.any(Number), helped: true },
  });

  await enter(link(app, "Next puzzle"));
  await expect(app.turn).toHaveText(/Red to move/);
  await expect(page).not.toHaveURL(new RegExp(id));
  await app.open({ query: "?page=puzzles" });
  await expect(page.locator("main")).toContainText("You have solved 1, 0 at the first try.");
  await expect(page.getByRole("listitem").filter({ hasText: "Blocking" })).toContainText("1 of");
});

test("a longer puzzle is defended to its end", async ({ app }) => {
  const { id, answer } = puzzleWith("double_threat", "0");
  await app.open({ query: `?page=puzzles&id=${id}` });
  await app.type(answer);
  await expect(app.turn).toHaveText("Right. Keep going");
  await expect(app.remark).toHaveText("Play on until you win.");
  while ((await app.turn.innerText()).includes("Right")) await playHint(app);
  await expect(app.remark).toHaveText("You win.");
});

test("the puzzle of the day lasts for one calendar day", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const puzzleAt = async (time: string): Promise<string | null> => {
    await page.clock.setFixedTime(new Date(time));
    await app.open({ query: "?page=puzzles" });
    return link(app, "Solve it").getAttribute("href");
  };
  const morning = await puzzleAt("2027-03-01T00:01");
  expect(await puzzleAt("2027-03-01T23:59")).toBe(morning);
  expect(await puzzleAt("2027-03-02T00:01")).not.toBe(morning);
  await expectNoSidewaysScroll(app);
  await app.expectAccessible();
});

test("progress from a newer release is set aside, and an unknown puzzle is named", async ({
  app,
  page,
}) => {
  const newer = stored({ stars: 3 }, 2);
  await app.open({ query: "?page=puzzles", storage: { "dropfour.puzzle.abc": newer } });
  await expect(app.notices).toContainText("set aside");
  expect(Object.values(await app.storage())).toContain(newer);
  await app.open({ query: "?page=puzzles&id=<b>" });
  await expect(page.getByRole("alert")).toContainText("The link asks for “<b>”.");
});

for (const [drill, parity] of [
  ["hold", 0],
  ["punish", 1],
] as const) {
  test(`the drill "${drill}" asks for six right moves`, async ({ app, page }) => {
    needsBook();
    await app.open({ query: `?page=drill&drill=${drill}&seed=7` });
    await expect(app.remark).toHaveText("Keep the win: 6 moves to find.");
    expect((await app.discs.count()) % 2).toBe(parity);
    for (let found = 0; found < 6; found++) await playHint(app);
    await expect(app.turn).toHaveText("Solved!");
    await expect(page.locator("main")).toContainText("1 finished, 0 at the first try.");

    const solution = page.getByRole("list", { name: "Solution" });
    const own = await solution.getByRole("button", { name: ", red, " }).all();
    expect(own).toHaveLength(6);
    for (const move of own) {
      await enter(move);
      const cell = (await move.innerText()).trim();
      await expect(page.locator(".reason.win")).toContainText(cell);
      await expect(page.getByRole("status").first()).toContainText(`Red played ${cell}`);
    }
    await app.expectAccessible();
  });
}
