import { readFileSync } from "node:fs";
import { type App, expect, test } from "../support/app";
import { COURSE_FILE, courseText, Pupil } from "../support/course";
import { expectCells, expectNoSidewaysScroll, link, needsBook } from "../support/learn";
import { doubleTap } from "../support/touch";

const SESSION = "?page=course&view=session";
/** Two lines with quick plans, which fill a day, and the first move of a third. */
const TWO_LINES = courseText([
  ["start", "win D -", 4],
  ["44", "win C -", 3],
  ["4433", "win E ^"],
  ["41", "win E -", 5],
  ["4155", "win C ^"],
  ["42", "win F -", 5],
]);
const THREE_MOVES = courseText([
  ["start", "win D -", 3],
  ["43", "win F -", 5],
  ["4365", "win F -", 4],
]);

const headed = (heading: string, boards: string[]): string[] =>
  boards.map((board) => `${heading} ${board}`.trim());

// Evenings there are already the next day in UTC.
test.use({ viewport: { width: 390, height: 760 }, timezoneId: "America/Los_Angeles" });
const setClock = (app: App, day: number, hour = 21): Promise<void> =>
  app.page.clock.setFixedTime(new Date(`2026-02-${day}T${hour}:00:00-08:00`));

test("a day teaches a line and asks it, and the cards come back mirrored", async ({
  app,
  page,
}) => {
  const pupil = new Pupil(app);
  const progress = page.getByRole("region", { name: "Progress" });
  await pupil.enrol(TWO_LINES);
  await setClock(app, 10);
  await app.open({ query: "?page=learn" });
  await link(app, "Never lose as the first player").click();
  await expect(pupil.today).toContainText("5 new cards to learn");
  await expect(progress.locator("b")).toHaveText(Array(6).fill("0%"));
  await link(app, "Start the course").click();
  await expectCells(page.locator("main"), ".dashed", ["D1"]);
  const cue = page.locator(".move-reason b");
  await expect(cue).toHaveText("Drop in the centre.");
  expect(await pupil.passAll(2)).toEqual(["New card", "New card 44"]);
  await expect(pupil.rules).toBeVisible();
  await app.expectAccessible();
  await expectNoSidewaysScroll(app);
  expect(await pupil.passAll(2)).toEqual(["New card 4433", "From memory"]);

  // The board is symmetric, so E is as good as the card's C.
  expect(await pupil.look()).toBe("44");
  await app.type("e");
  expect(await pupil.look()).toBe("4433");
  await pupil.playRight();
  await pupil.look();
  await expect(page.locator(".plan-sign, .dashed")).toHaveCount(0);
  await app.button("Peek at the rules").click();
  await page.reload();
  await expect(pupil.rules).toBeVisible();
  await pupil.pass();
  expect(await pupil.records()).toMatchObject({
    44: { known: true, memory: { dueOn: "2026-02-12" } },
    4433: { known: false, memory: { dueOn: "2026-02-11" } },
  });
  await link(app, "Course").click();
  await expect(progress).toContainText("the card that you are still learning");
  await expect(progress.locator(".meter-track").first()).toHaveAttribute(
    "style",
    /--share: 0; --met: 1;/,
  );
  await expect(link(app, "Take the exam")).toBeHidden();
  await link(app, "Go on").click();
  expect(await pupil.passAll(5)).toEqual([
    ...headed("New card", ["41", "4155"]),
    ...headed("From memory", ["41", "4155", "4433"]),
  ]);

  await expect(pupil.today).toContainText("Done for today");
  await expect(pupil.today).toContainText("You met 5 new cards. 1 card will come back tomorrow.");
  await expect(progress.locator("b")).toHaveText(Array(6).fill("100%"));
  await expect(link(app, "Take the exam")).toBeVisible();
  await app.expectAccessible();
  await app.button("Go on for more").click();
  expect(await pupil.passAll(2)).toEqual(["New card 42", "From memory 42"]);
  await expect(pupil.today).toContainText("Done for today");

  await setClock(app, 11, 10);
  await link(app, "Back to the course").click();
  await expect(pupil.today).toContainText("1 card to recall");
  await setClock(app, 12, 10);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await link(app, "Start today’s cards").click();
  expect(await pupil.passAll(4)).toEqual(headed("Review", ["", "44", "4455", "47"]));
  expect(await pupil.look()).toBe("4733");
  await pupil.playRight();
  await pupil.playWrong();
  await expect(app.turn).toContainText("You missed a win");
  await pupil.pass();
  expect(await pupil.records()).toMatchObject({
    start: { known: true, memory: { dueOn: "2026-02-23" } },
    4155: { known: false, memory: { dueOn: "2026-02-13" } },
  });
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a reload, Back, a double tap and a second tab count each answer once", async ({
    app,
    page,
  }) => {
    const pupil = new Pupil(app);
    await pupil.enrol(THREE_MOVES);
    await setClock(app, 10);
    await app.open({ query: SESSION });
    await pupil.passAll(3);
    const other = await app.anotherTab();
    await other.page.goto(app.site.url + SESSION);
    await expect(other.page.locator(".course-heading")).toContainText("3 to go");

    await page.bringToFront();
    await doubleTap(app.column("D"));
    await expect(other.discs).toHaveCount(2);
    await expect(app.discs).toHaveCount(2);
    expect((await pupil.records()).start).toMatchObject({ tries: 1, passes: 1 });

    await other.type("a");
    await expect(app.turn).toContainText("That is not the course’s move");
    await link(app, "Course").click();
    await page.goBack();
    await page.reload();
    await expectCells(page.locator("main"), ".dashed", ["F1"]);
    await expect(page.locator(".move-reason b")).toHaveText(
      "Take F1, on the other side from their disc.",
    );
    await pupil.pass();
    const missed = { known: false, tries: 1, passes: 0, memory: { dueOn: "2026-02-11" } };
    expect((await pupil.records())["43"]).toMatchObject(missed);

    expect(await pupil.passAll(2)).toEqual(["From memory 4365", "From memory 43"]);
    await expect(new Pupil(other).today).toContainText("Done for today");
    expect((await pupil.records())["43"]).toMatchObject({
      ...missed,
      known: true,
      tries: 2,
      passes: 1,
    });
  });
});

test("progress survives an export, and a later and smaller course", async ({ app, page }, info) => {
  const pupil = new Pupil(app);
  await pupil.enrol(
    courseText([
      ["start", "win D -", 3],
      ["43", "win F -", 5],
      ["4365", "win F -", 4],
      ["41", "win C -", 5],
    ]),
  );
  await setClock(app, 10);
  await app.open({ query: SESSION });
  await pupil.passAll(8);
  const learnt = await pupil.records();

  await page.goto(`${app.site.url}?page=games`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Export").click(),
  ]);
  await download.saveAs(info.outputPath("export.json"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.locator("main input[type=file]").setInputFiles(info.outputPath("export.json"));
  await expect(page.locator(".import-report")).toContainText("4 course cards");
  expect(await pupil.records()).toEqual(learnt);

  // One card is the same, one the same in a mirror, one has another move, and one is gone.
  await pupil.enrol(
    courseText([
      ["start", "win D -", 5],
      ["45", "win B -", 3],
      ["4523", "win D -", 4],
    ]),
  );
  await page.goto(`${app.site.url}?page=course`);
  await expect(page.getByRole("region", { name: "Progress" })).toContainText(
    "You know 2 of 3 cards",
  );
  await link(app, "Go on").click();
  await expect(app.remark).toContainText("This card has changed");
  expect(await pupil.passAll(2)).toEqual(["New card 4523", "From memory 4523"]);
  await expect(pupil.today).toContainText("Done for today");
  const { 4365: _replaced, ...kept } = learnt;
  expect(await pupil.records()).toMatchObject({ ...kept, 4523: { code: "win D -", known: true } });
});

test("a review says where the game left the course, and leads to that card", async ({
  app,
  page,
}) => {
  const pupil = new Pupil(app);
  const note = page.getByRole("region", { name: "The course" });
  await pupil.enrol(THREE_MOVES);
  await page.route(COURSE_FILE, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await app.open({ query: "?page=course" });
  await expect(page.getByRole("alert")).toContainText("The course could not be loaded");

  await page.goto(`${app.site.url}?pos=4523771&first=gold&page=review&you=gold`);
  await expect(note).toContainText("You left the course at move 5, with G1: its card plays B2.");
  await link(app, "See the card").click();
  await expect(app.discs).toHaveCount(4);
  await expectCells(page.locator("main"), ".dashed", ["B2"]);
  await link(app, "Learn this card").click();
  expect(await pupil.passAll(3)).toEqual(headed("New card", ["", "43", "4365"]));

  await page.goto(`${app.site.url}?pos=4523771&page=review&you=gold`);
  await expect(app.turn).toContainText("Move 7");
  await expect(note).toBeHidden();
});

test("the exam is passed by following only what the course shows", async ({ app, page }) => {
  needsBook();
  await app.open({
    query: "?page=course",
    settings: { color: "gold", begins: "bot", analysis: true },
  });
  await link(app, "The final exam").click();
  const tree = await app.anotherTab();
  await tree.page.goto(`${app.site.url}?page=course&view=tree`);
  const cellsOf = (tab: App): Promise<(string | undefined)[]> =>
    tab.discs.evaluateAll((all) => all.map(({ dataset }) => dataset.cell));

  for (let discs = 0; !(await app.result.isVisible()); discs += 2) {
    await expect(tree.discs).toHaveCount(discs);
    const answer = await tree.page.locator(".dashed").first().getAttribute("data-cell");
    await expect(page.locator(".dashed, .board-strip, .plan-sign")).toHaveCount(0);
    for (const tab of [tree, app]) await tab.type(answer?.charAt(0) ?? "");
    if (discs === 4) await page.reload();
    await expect(app.result.or(app.discs.nth(discs + 1))).toBeAttached();
    const known = await cellsOf(tree);
    await tree.type((await cellsOf(app)).find((cell) => !known.includes(cell))?.charAt(0) ?? "");
  }
  await expect(app.turn).toContainText("Exam passed");
  await expect(app.result).toContainText("You kept to the course with every move.");
  await app.expectAccessible();

  await app.button("Take it again").click();
  while (!(await app.result.isVisible())) {
    await page
      .getByRole("button", { name: /^Column [A-G](?!, full)/ })
      .first()
      .press("Enter");
    await expect(app.result.or(app.turn.getByText("Your move"))).toBeVisible();
  }
  await expect(app.turn).toContainText("Exam not passed");
  await expect(app.result).toContainText(
    "You left the course at move 1, with A1: its card plays D1.",
  );
  await link(app, "Course").click();
  await expect(page.locator("main")).toContainText("You have passed 1 of 2 exams.");
  await page.goto(`${app.site.url}?page=games`);
  await expect(page.getByRole("list", { name: "Finished games" }).locator("b")).toHaveText([
    "You lost",
    "You won",
  ]);
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the course is fetched on demand, and works offline unvisited", async ({ app, page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(fetched.filter((url) => /course/i.test(url))).toEqual([]);

    app.site.close();
    await page.goto(app.site.url + SESSION);
    const pupil = new Pupil(app);
    pupil.memorise(readFileSync(new URL("../../../data/course.tsv", import.meta.url), "utf8"));
    expect(await pupil.pass()).toBe("New card");
    // The real course's first line, and its plan played to the end.
    while ((await pupil.look()) !== "") await pupil.pass();
    await expect(pupil.heading).toHaveText("From memory");
  });
});
