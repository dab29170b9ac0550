/** What passes between a worker and the code that started it. */
import type { Engine, EngineOptions } from "../engine.js";
import type { ErrorCode } from "../error.js";

/**
 * A job works in short slices and yields after each what it has so far, or undefined. Between
 * slices the worker hears cancellations, which needs no shared memory and so no special headers.
 */
export type Steps<Result> = Generator<Result | undefined, Result, void>;
export type Job = (engine: Engine, input: never) => unknown;

export type InputOf<Named extends Job> = Parameters<Named>[1];
export type ResultOf<Named extends Job> =
  ReturnType<Named> extends Generator<unknown, infer Result> ? Result : ReturnType<Named>;

export type Request =
  | ({ type: "start" } & EngineOptions)
  | { type: "run"; id: number; name: string; input: unknown; urgent: boolean }
  | { type: "cancel"; id: number };

export type Response =
  | { type: "progress" | "done"; id: number; value: unknown }
  | { type: "refused"; id: number; code: ErrorCode; message: string }
  | { type: "crashed"; code?: ErrorCode; message: string };
