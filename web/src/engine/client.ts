/** The page's side of the worker, which does all searching. */
import { signal } from "@preact/signals";
import { PHONE_TABLE_MIB, TABLE_MIB } from "./limits";
import type { InputOf, JobName, Request, Response, ResultOf } from "./protocol";

export interface JobOptions<Result> {
  /** Once it is aborted nothing more is heard of the job: its promise never settles. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: Result) => void;
  /** Somebody waits for it, so it runs before the rest. */
  readonly urgent?: boolean;
}

/** Why the worker has stopped, or null while it works. */
export const workerFault = signal<string | null>(null);

const listeners = new Map<number, (response: Response) => void>();
let worker: Worker | undefined;
let lastId = 0;

const send = (request: Request): void => worker?.postMessage(request);

export function startWorker(module: WebAssembly.Module): void {
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    workerFault.value = event.message || "its script did not arrive";
  };
  worker.onmessage = ({ data }: MessageEvent<Response>) => {
    if (data.type === "crashed") workerFault.value = data.message;
    else listeners.get(data.id)?.(data);
  };
  const isPhone = matchMedia("(pointer: coarse)").matches;
  send({ type: "start", module, memoryMiB: isPhone ? PHONE_TABLE_MIB : TABLE_MIB });
}

/** Runs a job of ./jobs. It rejects only if the engine refuses the input. */
export function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  { signal, onProgress, urgent = false }: JobOptions<ResultOf<Name>> = {},
): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const id = ++lastId;
    listeners.set(id, (response) => {
      if (response.type !== "progress") listeners.delete(id);
      if (response.type === "progress") onProgress?.(response.value as ResultOf<Name>);
      else if (response.type === "done") resolve(response.value as ResultOf<Name>);
      else if (response.type === "refused") reject(new Error(response.message));
    });
    signal?.addEventListener("abort", () => {
      if (listeners.delete(id)) send({ type: "cancel", id });
    });
    send({ type: "run", id, name, input, urgent });
  });
}
