import parts from "virtual:books";
import { runJob } from "./client";

let partsInUse = 0;

/**
 * Hands the worker the opening part of the book and then the whole. After a failure, another call
 * goes on from the part that failed, past any damaged copy in the browser's cache.
 */
export async function loadBooks(cache: RequestCache = "default"): Promise<void> {
  for (const { url, depth } of parts.slice(partsInUse)) {
    const response = await fetch(url, { cache, priority: partsInUse === 0 ? "high" : "low" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    await runJob("openBook", { bytes, depth }, { urgent: true });
    partsInUse++;
  }
}
