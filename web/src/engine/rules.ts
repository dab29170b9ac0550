/** A second, small engine on the page's own thread, so that a drop shows at once. Never search it. */
import { compileEngine, createEngine, type Engine } from "dropfour";
import { startWorker } from "./client";

/** Ready before any route renders. */
export let rules: Engine;

export async function startEngines(): Promise<void> {
  const module = await compileEngine();
  startWorker(module);
  rules = await createEngine({ module, memoryMiB: 1 });
}
