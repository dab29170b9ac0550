/** Stops, for the whole page, the presses that the user did not mean. */

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 20;

interface Press {
  readonly event: PointerEvent;
  readonly control: Element | null;
  /** A menu was open, and this press outside it closes it. */
  readonly closesMenu: boolean;
}

let earlier: Press | undefined;
let latest: Press | undefined;

function remember(event: PointerEvent): void {
  const target = event.target as Element;
  const menu = document.querySelector(":popover-open");
  earlier = latest;
  latest = {
    event,
    control: target.closest("button, a, label, select, summary"),
    closesMenu: menu !== null && !menu.contains(target),
  };
}

/** Browsers count a mouse's clicks by the user's own setting, but not all count a finger's taps. */
function isSecondTap(release: MouseEvent, first: PointerEvent, second: PointerEvent): boolean {
  if (second.pointerType !== "touch") return release.detail > 1;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const pause = second.timeStamp - first.timeStamp;
  return distance < DOUBLE_TAP_PIXELS && pause < DOUBLE_TAP_MILLISECONDS;
}

/**
 * The second half of a double tap counts only on the control that took the first half, and not even
 * there inside `[data-once]`. Anything else has slid under the finger.
 */
function isUnmeant(release: MouseEvent): boolean {
  const byKeyboard = release.type === "click" && release.detail === 0;
  if (byKeyboard || !latest?.control) return false;
  const { event, control, closesMenu } = latest;
  if (closesMenu && control.closest(".board")) return true;
  if (!earlier || !isSecondTap(release, earlier.event, event)) return false;
  return control !== earlier.control || control.closest("[data-once]") !== null;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses(): void {
  const first = { capture: true };
  addEventListener("pointerdown", remember, first);
  addEventListener("pointerup", (event) => isUnmeant(event) && stop(event), first);
  addEventListener("click", (event) => isUnmeant(event) && stop(event), first);
  // A held Enter would press whichever button has the focus, over and over.
  const isHeldEnter = ({ key, repeat, target }: KeyboardEvent): boolean =>
    key === "Enter" && repeat && !(target instanceof HTMLTextAreaElement);
  addEventListener("keydown", (event) => isHeldEnter(event) && stop(event), first);
}
