import type { Locator } from "@playwright/test";
import { boxOf, expect, QUIET, test } from "../support/app";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

interface Motion {
  milliseconds: number;
  pixels: number;
  /** The share of the distance covered at half time. */
  atHalfTime: number;
  squash: [x: number, y: number];
  bouncePixels: number;
}

/** Plays a disc's real animations again under the test's own clock, and measures its box. */
function motionOf(disc: Locator): Promise<Motion> {
  return disc.evaluate((element: HTMLElement) => {
    element.style.animation = "none";
    const rest = element.getBoundingClientRect();
    element.style.animation = "";
    const animations = element.getAnimations();
    const [milliseconds = 0, landing = 0] = animations.map(({ effect }) =>
      Number(effect?.getTiming().duration),
    );
    const at = (time: number): DOMRect => {
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = time;
      }
      return element.getBoundingClientRect();
    };
    const pixels = rest.top - at(0).top;
    const frames = Array.from({ length: 100 }, (_, step) =>
      at(milliseconds + (landing * step) / 100),
    );
    return {
      milliseconds,
      pixels,
      atHalfTime: 1 - (rest.top - at(milliseconds / 2).top) / pixels,
      squash: [
        Math.max(...frames.map(({ width }) => width)) / rest.width,
        Math.min(...frames.map(({ height }) => height)) / rest.height,
      ],
      bouncePixels: rest.bottom - Math.min(...frames.map(({ bottom }) => bottom)),
    };
  });
}

test("the fall is physical", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type("444444");
  const [bottom, top] = [await motionOf(app.disc("D1")), await motionOf(app.disc("D6"))];
  expect(bottom.pixels).toBeCloseTo(360, 0);
  expect(top.pixels).toBeCloseTo(65, 0);
  expect(bottom.milliseconds / top.milliseconds).toBeCloseTo(Math.sqrt(360 / 65), 1);
  expect(bottom.atHalfTime).toBeCloseTo(0.25, 2);
  expect(bottom.squash[0]).toBeCloseTo(1.08, 2);
  expect(bottom.squash[1]).toBeCloseTo(0.92, 2);
  expect(bottom.bouncePixels).toBeGreaterThan(3);
  expect(bottom.bouncePixels).toBeLessThan(15);

  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(async () => (await boxOf(app.column("A"))).width).toBeLessThan(45);
  const cell = (await boxOf(app.column("A"))).width;
  expect((await motionOf(app.disc("D1"))).pixels / cell).toBeCloseTo(360 / 59, 1);
});

test("a falling disc passes behind the face", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type("4");
  const layers = await app.disc("D1").evaluate((disc: HTMLElement) => {
    // Replays the fall and holds it late, when the disc is inside the board and still moving.
    disc.style.animation = "none";
    disc.getBoundingClientRect();
    disc.style.animation = "";
    const animations = disc.getAnimations();
    const time = 0.8 * Number(animations[0]?.effect?.getTiming().duration);
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = time;
    }
    const { x, y, width } = disc.getBoundingClientRect();
    const all = document.elementsFromPoint(x + width / 2, y + width / 2);
    return all.map(({ classList }) => classList[0]);
  });
  expect(layers).toContain("board-face");
  expect(layers.indexOf("board-face")).toBeLessThan(layers.indexOf("disc"));
  await page.reload();
  await expect(app.disc("D1"), "a restored disc is at rest").toHaveCSS("animation-name", "none");
});

test("reduced motion is honoured", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  await app.type("4");
  await expect(app.disc("D1")).toHaveCSS("animation-name", "fall, land");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(app.disc("D1")).toHaveCSS("animation-name", "none");
});

test("the landing sounds only once that is turned on", async ({ app, page }) => {
  await app.open({ settings: QUIET });
  const knocks = await page.evaluateHandle(() => {
    const heard = { count: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.count++;
      start.call(this, when);
    };
    return heard;
  });
  await app.type("4");
  await app.button("Menu").click();
  expect(await knocks.jsonValue()).toEqual({ count: 0 });
  await page.getByRole("switch", { name: "Landing sound" }).click();
  await page.keyboard.press("Escape");
  await app.type("4");
  await expect.poll(() => knocks.jsonValue(), "a sample, then the drop").toEqual({ count: 2 });
});
