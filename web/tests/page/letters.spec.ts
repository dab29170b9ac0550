/** Play by correspondence, on a static host. */
import { App, expect, test } from "../support/app";

const linkOn = ({ page }: App): Promise<string> =>
  page.getByLabel("Link for your friend").inputValue();

async function answer(app: App, link: string, column: string): Promise<string> {
  await app.page.goto(link);
  await expect(app.turn).toHaveText("Your move");
  await app.type(column);
  return linkOn(app);
}

test("each move makes a link, to the end of the game and into a rematch", async ({
  app: ann,
  browser,
}) => {
  const bob = new App(await browser.newPage(), ann.site);
  await ann.open({ query: "?page=friend" });
  await expect(ann.page.getByText("no game server")).toBeVisible();
  await ann.button("Start a game").click();
  await ann.type("a");
  await ann.button("Undo").press("Enter");
  await ann.type("dd");
  const opening = await linkOn(ann);
  expect(opening).toMatch(/\?pos=4&page=friend&letter=\w+&to=gold$/);
  expect(await ann.columnNames()).toEqual([..."ABCDEFG"].map((letter) => `Column ${letter}`));
  await ann.expectAccessible();

  const second = await answer(ann, await answer(bob, opening, "a"), "d");
  await bob.page.goto(opening);
  await expect(bob.discs).toHaveCount(2);
  await bob.page.goto(second.replace("pos=414", "pos=424"));
  await expect(bob.page.getByRole("alert")).toContainText("not an answer");
  await bob.expectDisc("A1", "gold");

  await ann.page.goto(await answer(bob, second, "a"));
  await expect(ann.turn).toHaveText("Your move");
  await ann.button("Resign").press("Enter");
  await ann.button("Resign").press("Enter");
  await bob.page.goto(await linkOn(ann));
  await expect(bob.result).toContainText("Friend 0 – 1 You");
  await bob.button("Rematch").press("Enter");
  await expect(bob.turn).toHaveText("Your move");
  await bob.type("c");
  await answer(ann, await linkOn(bob), "c");
  await ann.expectDisc("C1", "gold");
  await expect(ann.page.locator(".player-wins")).toHaveText(["0", "1"]);

  await ann.open({ query: "?page=games" });
  await expect(ann.page.getByRole("list", { name: "Finished games" })).toContainText("You lost");
  await ann.page.goto(opening.slice(0, -2));
  await expect(ann.page.getByRole("alert")).toContainText("“to” is missing or wrong");
  await bob.page.close();
});
