import type { Locator } from "@playwright/test";
import { boxOf } from "./app";

/** Two taps whose own clock puts them 150 ms apart, however slow the machine is. */
export async function doubleTap(target: Locator): Promise<void> {
  const page = target.page();
  const { x, y, width, height } = await boxOf(target);
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of (
    ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
  ).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    const timestamp = start + index * 0.075;
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  await browser.detach();
}
