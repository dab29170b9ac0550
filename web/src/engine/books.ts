import parts from "virtual:books";
import { signal } from "@preact/signals";
import { runJob } from "./client";

/** Of the whole opening book. A site can also be built without one. */
export const bookState = signal<"coming" | "here" | "missing">("coming");

let partsInUse = 0;

async function loadParts(cache: RequestCache): Promise<void> {
  for (const { url, depth } of parts.slice(partsInUse)) {
    const response = await fetch(url, { cache, priority: partsInUse === 0 ? "high" : "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    await runJob("openBook", { bytes, depth }, { urgent: true });
    partsInUse++;
  }
}

/**
 * Hands the worker the opening parts of the book and then the whole. After a failure, another call
 * goes on from the part that failed, past any damaged copy in the browser's cache.
 */
export async function loadBooks(cache: RequestCache = "default"): Promise<void> {
  try {
    await loadParts(cache);
  } finally {
    bookState.value = parts.length > 0 && partsInUse === parts.length ? "here" : "missing";
  }
}
