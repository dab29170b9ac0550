/** The caller's side of a worker: jobs as promises. */
import type { EngineOptions } from "../engine.js";
import { EngineError } from "../error.js";
import type { InputOf, Job, Response, ResultOf } from "./protocol.js";
import type { Thread } from "./thread.js";

export interface JobOptions<Result> {
  /** Aborting it stops the search, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears what is proven so far, whenever that changes. */
  readonly onProgress?: (soFar: Result) => void;
  /** Somebody waits for it, so it runs before the rest. Equals take turns. */
  readonly urgent?: boolean;
}

interface Waiter {
  resolve(value: never): void;
  reject(reason: unknown): void;
  onProgress?(value: never): void;
  release(): void;
}

export class EngineClient<Jobs extends Record<keyof Jobs, Job>> {
  readonly #thread: Thread;
  readonly #waiters = new Map<number, Waiter>();
  #lastId = 0;
  #ended: Error | undefined;

  /** After `onCrash`, as after `close`, every job is rejected. */
  constructor(thread: Thread, options: EngineOptions, onCrash?: (error: Error) => void) {
    this.#thread = thread;
    thread.listen((response) => {
      if (response.type !== "crashed") return this.#hear(response);
      const { code, message } = response;
      const error = code ? new EngineError(code, message) : new Error(message);
      onCrash?.(error);
      this.close(error);
    });
    thread.send({ type: "start", module: options.module, memoryMiB: options.memoryMiB });
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    input: InputOf<Jobs[Name]>,
    { signal, onProgress, urgent = false }: JobOptions<ResultOf<Jobs[Name]>> = {},
  ): Promise<ResultOf<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const cancel = (): void => {
        this.#take(id)?.reject(signal?.reason);
        this.#thread.send({ type: "cancel", id });
      };
      const release = (): void => signal?.removeEventListener("abort", cancel);
      this.#thread.send({ type: "run", id, name, input, urgent });
      signal?.addEventListener("abort", cancel);
      this.#waiters.set(id, { resolve, reject, onProgress, release });
      this.#thread.setBusy(true);
    });
  }

  close(reason: Error = new Error("the worker was closed")): void {
    this.#ended ??= reason;
    for (const id of this.#waiters.keys()) this.#take(id)?.reject(reason);
    this.#thread.end();
  }

  #hear(response: Exclude<Response, { type: "crashed" }>): void {
    if (response.type === "refused") {
      this.#take(response.id)?.reject(new EngineError(response.code, response.message));
    } else if (response.type === "done") {
      this.#take(response.id)?.resolve(response.value as never);
    } else {
      this.#waiters.get(response.id)?.onProgress?.(response.value as never);
    }
  }

  #take(id: number): Waiter | undefined {
    const waiter = this.#waiters.get(id);
    waiter?.release();
    this.#waiters.delete(id);
    this.#thread.setBusy(this.#waiters.size > 0);
    return waiter;
  }
}
