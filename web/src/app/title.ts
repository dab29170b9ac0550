import { signal } from "@preact/signals";

/** What the page on show wants the tab's title to begin with, such as "Your move". */
export const titleNews = signal<string | undefined>(undefined);
