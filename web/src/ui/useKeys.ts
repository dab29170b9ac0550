import { useLayoutEffect, useRef } from "preact/hooks";

/** True where keys and pasting belong to a field, a dialog or a menu, and not to the game. */
export function belongsElsewhere({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, textarea, dialog, [popover]") !== null;
}

/** A list keeps ↑, ↓ and the like, but not the board's keys: "4" and ← must not change the level. */
const steersList = ({ target, key }: KeyboardEvent): boolean =>
  target instanceof HTMLSelectElement && key.length > 1 && !/^Arrow(Left|Right)$/.test(key);

/**
 * Page-wide shortcuts, named by `KeyboardEvent.key` in lower case: "u", "arrowleft", "ctrl+z".
 * Ctrl stands for Command too.
 */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.altKey || event.defaultPrevented || belongsElsewhere(event) || steersList(event))
        return;
      // Enter belongs to whichever control has the focus.
      if (event.key === "Enter" && event.target !== document.body) return;
      const control = event.ctrlKey || event.metaKey;
      const name = `${control ? "ctrl+" : ""}${control && event.shiftKey ? "shift+" : ""}`;
      const action = latest.current[name + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      // A held key may move the aim, but must not fill a column.
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
