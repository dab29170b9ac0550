/** The page's side of the worker, which does all searching. */
import { signal } from "@preact/signals";
import { EngineClient, type JobOptions } from "../../../bindings/js/src/worker/client";
import { browserThread } from "../../../bindings/js/src/worker/thread";
import { PHONE_TABLE_MIB, TABLE_MIB } from "./limits";
import type { InputOf, JobName, Jobs, ResultOf } from "./protocol";

/** Why the worker has stopped, or null while it works. */
export const workerFault = signal<string | null>(null);

let client: EngineClient<Jobs>;

export function startWorker(module: WebAssembly.Module): void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const memoryMiB = matchMedia("(pointer: coarse)").matches ? PHONE_TABLE_MIB : TABLE_MIB;
  client = new EngineClient(browserThread(worker), { module, memoryMiB }, ({ message }) => {
    workerFault.value = message;
  });
}

/**
 * Runs a job of ./jobs. It rejects only if the engine refuses the input. Once it is aborted, or the
 * page shows the worker's fault, nothing more is heard of it: its promise never settles.
 */
export function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions<ResultOf<Name>> = {},
): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    client.run(name, input, options).then(resolve, (error) => {
      if (!options.signal?.aborted && workerFault.peek() === null) reject(error);
    });
  });
}
