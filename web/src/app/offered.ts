import { signal } from "@preact/signals";

/** Text or a file that may hold positions. Setting it opens the dialog, and null closes it. */
export const offered = signal<string | File | null>(null);
