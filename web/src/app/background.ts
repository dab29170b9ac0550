/** What goes on beside the game: the theme, the book, the offline copy, word of storage trouble. */
import { loadBooks } from "../engine/books";
import { settings } from "../game/settings";
import { storageTrouble } from "../storage/records";
import type { Observable } from "../storage/store";
import { notify } from "./notices";

function follow<Value>(source: Observable<Value>, react: (value: Value) => void): void {
  react(source.get());
  source.subscribe(() => react(source.get()));
}

export function followSettingsAndStorage(): void {
  follow(settings, ({ theme }) => {
    document.documentElement.dataset.theme = theme;
  });
  follow(storageTrouble, (trouble) => {
    if (trouble === "unsaved") {
      notify({ text: "Storage is full or blocked, so this visit will not be saved.", seconds: 10 });
    } else if (trouble === "set-aside") {
      notify({ text: "Some saved data could not be read, and was set aside.", seconds: 10 });
    }
  });
}

async function installOfflineCopy(): Promise<void> {
  const { registerSW } = await import("virtual:pwa-register");
  const update = registerSW({
    immediate: true,
    onNeedRefresh: () =>
      notify({ text: "A new version is ready.", action: { label: "Reload", run: update } }),
  });
}

/** The offline copy comes last: it must not slow the book, and must not keep a damaged one. */
export async function fetchTheRest(cache?: RequestCache): Promise<void> {
  try {
    await loadBooks(cache);
  } catch (error) {
    console.warn(error);
    notify({
      text: "The opening book could not be loaded. Early moves take longer without it.",
      action: { label: "Retry", run: () => fetchTheRest("reload") },
    });
    // An installed copy still has to look for a release that mends it.
    if (!navigator.serviceWorker?.controller) return;
  }
  await installOfflineCopy().catch(console.warn);
}
