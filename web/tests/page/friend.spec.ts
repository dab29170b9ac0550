/** Two people on two phones, against the real server. */
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator } from "@playwright/test";
import { App } from "../support/app";
import { Server } from "../support/server";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };

const test = base.extend<{ server: Server; phone: (url?: string) => Promise<App> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  server: async ({}, use, { outputDir }) => {
    const server = new Server(outputDir);
    await server.start();
    await use(server);
    await server.crash();
  },
  phone: async ({ browser, server }, use) => {
    const faults: string[] = [];
    const phones: App[] = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext(PHONE);
      context.on("weberror", (error) => faults.push(error.error().message));
      const app = new App(await context.newPage(), { url: server.url, publish() {}, close() {} });
      phones.push(app);
      await app.page.goto(url);
      return app;
    });
    for (const { page } of phones) await page.context().close();
    expect(faults).toEqual([]);
  },
});

const linkOn = ({ page }: App): Promise<string> =>
  page.getByLabel("Link for your friend").inputValue();
const news = ({ page }: App): Locator => page.getByRole("alert");
const player = ({ page }: App, name: string): Locator =>
  page.getByRole("region", { name, exact: true });

/** By keyboard, since a tap that comes so soon after another counts as half of a double tap. */
const press = (app: App, name: string): Promise<void> => app.button(name).press("Enter");

async function take(app: App, column: string): Promise<void> {
  await expect(app.turn).toHaveText("Your move");
  await app.type(column);
}

async function alternate(first: App, second: App, columns: string): Promise<void> {
  for (const [index, column] of [...columns].entries())
    await take(index % 2 ? second : first, column);
}

test("a timed game and a rematch, through a reload and a crash of the server", async ({
  phone,
  server,
}) => {
  const ann = await phone();
  await ann.page.getByRole("link", { name: "Play a friend" }).click();
  await expect(ann.button("Start a game")).toBeEnabled();
  await ann.page.getByLabel("Clock").selectOption({ label: "10 min + 5 s a move" });
  await press(ann, "Start a game");
  const link = await linkOn(ann);
  await expect(ann.page.getByRole("img", { name: "QR code" })).toBeVisible();

  const bob = await phone(link);
  await expect(bob.turn).toHaveText("You are invited to play");
  await expect(bob.turn.locator(".disc-icon"), "red's would say that he is red").toHaveCount(0);
  await expect(player(ann, "Friend")).toContainText("not joined");
  await press(bob, "Join the game");
  await expect(player(ann, "Friend")).toContainText("online");
  await expect(ann.page).toHaveTitle(/^Your move/);
  await expect(bob.page).toHaveTitle(/^Play a friend/);

  await expect(bob.remark).toHaveText("10 min + 5 s a move, not started yet.");

  await ann.column("D").tap();
  await expect(bob.disc("D1")).toHaveClass(/falling/);
  await expect(bob.page).toHaveTitle(/^Your move/);
  await expect(ann.page.getByRole("timer", { name: "gold" })).toHaveText(/^9:/);
  expect(await bob.columnNames()).toEqual([..."ABCDEFG"].map((letter) => `Column ${letter}`));
  await expect(bob.page.getByRole("button", { name: /Hint|Why/ })).toHaveCount(0);
  await bob.expectAccessible();

  await bob.page.reload();
  await alternate(bob, ann, "ad");
  await bob.expectDisc("D2", "red");

  await server.crash();
  await expect(ann.remark).toContainText("No connection");
  await take(bob, "a");
  await expect(bob.remark).toContainText("Your move waits");
  await server.start();
  await alternate(ann, bob, "dad");
  await expect(ann.result).toContainText("You win!");
  await expect(bob.result).toContainText("Your friend wins");

  await press(bob, "Rematch");
  await expect(news(ann)).toHaveText("Your friend wants a rematch.");
  await press(ann, "Accept");
  await expect(ann.discs).toHaveCount(0);
  await alternate(bob, ann, "bcbcbcb");
  await expect(ann.result).toContainText("You 1 – 1 Friend");

  await bob.result.getByRole("link", { name: "Review" }).click();
  await expect(bob.page).toHaveURL(/pos=2323232&first=gold&page=review&you=gold/);
  await expect(player(ann, "Friend")).toContainText("offline");
  for (const [app, results] of [
    [ann, [/You lost.*a friend, as red/, /You won/]],
    [bob, [/You won.*a friend, as gold/, /You lost/]],
  ] as const) {
    await app.page.goto(`${server.url}?page=games`);
    await expect(
      app.page.getByRole("list", { name: "Finished games" }).getByRole("link"),
    ).toHaveText(results);
  }
});

test("offers, a watcher, a lost connection, and a game that ends in one's absence", async ({
  phone,
  server,
}) => {
  const ann = await phone(`${server.url}?page=friend`);
  await expect(ann.button("Start a game")).toBeEnabled();
  await press(ann, "Gold");
  await ann.page.getByLabel("Board size").selectOption("5x4");
  await press(ann, "Start a game");
  const link = await linkOn(ann);
  const [bob, cat] = [await phone(link), await phone(link)];

  // The server seats Bob, but he never hears of it until he reloads.
  await bob.page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(bob, "Join the game");
  await expect(news(cat)).toHaveText("You are watching.");
  await bob.page.reload();
  await alternate(bob, ann, "cc");
  await cat.expectDisc("C2", "gold");
  await expect(cat.columns).toHaveCount(5);

  await ann.type("aab");
  await expect(ann.remark).toContainText("You will play B");
  await take(bob, "e");
  await bob.expectDisc("B1", "gold");
  await press(ann, "Take back");
  await press(bob, "Accept");
  await expect(cat.discs).toHaveCount(3);
  await press(bob, "Offer a draw");
  await press(ann, "Decline");
  await expect(bob.remark).toHaveText("The draw was declined.");

  // A move that cannot be sent outlasts a reload.
  await ann.page.route("**/moves", (route) => route.abort());
  await take(ann, "d");
  await ann.page.reload();
  await expect(ann.remark).toContainText("Your move waits");
  await ann.page.unroute("**/moves");
  await bob.expectDisc("D1", "gold");

  await ann.page.goto(`${server.url}?page=friend`);
  await expect(ann.page.getByRole("list", { name: "In progress" })).toContainText(
    "Your friend’s move",
  );
  await ann.page.goto("about:blank");
  await press(bob, "Resign");
  await expect(news(bob)).toHaveText("Resign this game?");
  await press(bob, "Resign");
  await expect(news(cat)).toHaveText("Red resigned.");

  await ann.page.goto(`${server.url}?page=games`);
  const won = /You won.*resignation/;
  await expect(ann.page.getByRole("list", { name: "Finished games" })).toContainText(won);
  const download = ann.page.waitForEvent("download");
  await ann.page.getByRole("button", { name: /^Export/ }).press("Enter");
  const file = await (await download).path();
  const id = new URL(link).searchParams.get("game");
  const { token } = JSON.parse((await ann.storage())[`dropfour.secret.seat.${id}`] ?? "").data.seat;
  expect(readFileSync(file, "utf8")).toContain(`friend.${id}`);
  expect(readFileSync(file, "utf8")).not.toContain(token);
  await cat.page.goto(`${server.url}?page=games`);
  await cat.page.locator("input[type=file]").setInputFiles(file);
  await expect(cat.page.getByRole("list", { name: "Finished games" })).toContainText(won);

  await cat.page.goto(`${server.url}?game=nothing`);
  await expect(news(cat)).toContainText("no such game");
});

test("the flag falls on both screens", async ({ phone, server }) => {
  const ann = await phone(`${server.url}?page=friend`);
  const postData = { clock: { initial: 1 } };
  await ann.page.route("**/games", (route) => route.continue({ postData }));
  await expect(ann.button("Start a game")).toBeEnabled();
  await press(ann, "Start a game");
  const link = await linkOn(ann);
  await ann.type("d");
  const bob = await phone(link);
  await bob.expectDisc("D1", "red");
  await press(bob, "Join the game");
  await alternate(bob, ann, "dd");
  await expect(news(ann)).toHaveText("Your friend ran out of time.");
  await expect(news(bob)).toHaveText("You ran out of time.");
  await expect(bob.page.getByRole("timer", { name: "gold" })).toHaveText("0:00.0");
  await bob.type("d");
  await expect(bob.discs).toHaveCount(3);
});
