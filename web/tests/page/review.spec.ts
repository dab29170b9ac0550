import { expect, QUIET, test } from "../support/app";
import { DRAWN_GAME } from "../support/games";
import {
  enter,
  expectCells,
  expectNoSidewaysScroll,
  LATE_ONLY,
  link,
  needsBook,
  THROWN,
} from "../support/learn";

test("a review names the deciding move and the better one, by keyboard", async ({ app, page }) => {
  await app.open({ query: `?pos=${THROWN}&page=review&you=red${LATE_ONLY}` });
  const [main, card] = [page.locator("main"), page.getByRole("region", { name: "This move" })];
  await expect(page.getByRole("region", { name: "Overview" })).toContainText(
    "Move 15 decided it: red’s G1 throws away a win.",
  );
  await expect(page.getByRole("img", { name: "Who was winning" })).toHaveAccessibleName(
    "Who was winning. From move 14, red. From move 15, gold.",
  );
  await expect(page.getByRole("list", { name: "Accuracy" })).toContainText("You 0% 1 mistake");

  await page.keyboard.press("m");
  await expect(app.remark).toHaveText("Throws away a win: now red is losing.");
  await expect(card).toContainText("G1 opens the cell above, G2");
  await expectCells(main, ".dashed", ["E4"]);
  await expect(link(app, "Puzzles: The cell above")).toBeVisible();
  await app.expectAccessible();

  await page.keyboard.press("b");
  await expect(card).toContainText("E4 starts a forced sequence");
  await enter(app.button("End of the line"));
  await expectCells(main, ".outline", ["C2 D3 E4 F5"]);
  await page.keyboard.press("ArrowLeft");
  await expect(app.discs).toHaveCount(14);
  await page.reload();
  await expect(app.turn).toHaveText("Move 14: gold F2");
});

test("the summary claims nothing until the review has ended", async ({ app, page }) => {
  // Lets the worker's progress through, and holds back the end of each job until "release".
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        const released = new Promise((resolve) => window.addEventListener("release", resolve));
        this.addEventListener("message", (event) => {
          if (!event.isTrusted || event.data.type !== "done") return;
          event.stopImmediatePropagation();
          const again = new MessageEvent("message", { data: event.data });
          void released.then(() => this.dispatchEvent(again));
        });
      }
    };
  });
  await app.open({ query: `?pos=${THROWN}&page=review&you=red${LATE_ONLY}` });
  const accuracy = page.getByRole("list", { name: "Accuracy" });
  await link(app, "Retry my mistakes").waitFor();
  await expect(accuracy.getByRole("listitem")).toHaveText(["You – judging…", "Gold – judging…"]);
  await expect(accuracy).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("region", { name: "Overview" })).not.toContainText(/decided|threw/);

  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(accuracy).toContainText("You 0% 1 mistake");
  await expect(accuracy).toHaveAttribute("aria-busy", "false");
  await expect(app.button("Move 15 decided it")).toBeVisible();
});

test("a retry refutes the same mistake, and ends with the win", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open({ query: `?pos=${THROWN}&page=review&you=red${LATE_ONLY}` });
  await link(app, "Retry my mistakes").waitFor();
  await expectNoSidewaysScroll(app);
  await enter(link(app, "Retry my mistakes"));
  await expect(app.turn).toHaveText("Red to move and win");
  await expect(app.discs).toHaveCount(14);

  await app.type("g");
  await expect(app.turn).toHaveText("That move loses");
  await app.expectDisc("G2", "gold");
  await app.expectAccessible();
  await expectNoSidewaysScroll(app);

  await page.keyboard.press("u");
  for (const [key, reply] of [
    ["e", "B1"],
    ["f", "F4"],
  ] as const) {
    await app.type(key);
    await app.expectDisc(reply, "gold");
  }
  await app.type("f");
  await expect(app.turn).toHaveText("Solved!");
  await expect(app.remark).toHaveText("You win.");
  await enter(link(app, "Back to the review"));
  await expect(app.turn).toHaveText("Move 15: red G1");
});

test("the result card leads to a review, on any size of board", async ({ app, page }) => {
  await app.open({ settings: { ...QUIET, size: { width: 4, height: 4 } } });
  await app.type("1212121");
  await app.result.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Overview" })).toContainText(
    "Move 6 decided it: gold’s B3 throws away a draw.",
  );
  await expect(page.getByRole("button", { name: "Not judged" })).toHaveCount(0);
});

test("a whole game is judged from its first move", async ({ app, page }) => {
  needsBook();
  await app.open({ query: `?pos=${DRAWN_GAME}&page=review` });
  await expect(app.button("D1, red, move 1: Best")).toBeVisible();
  await expect(page.getByRole("button", { name: "Not judged" })).toHaveCount(0);
  await expect(app.button("Move 21 decided it")).toBeVisible();
});

test("a link with nothing to review or retry says so", async ({ app, page }) => {
  for (const [query, message] of [
    ["?page=review", "There are no moves to review"],
    ["?page=review&pos=4444444", "This link cannot be opened"],
    [`?page=retry&pos=${THROWN}&you=gold&derived=15`, "There is nothing to retry"],
  ] as const) {
    await app.open({ query });
    await expect(page.getByRole("alert")).toContainText(message);
  }
});
