import type { Engine } from "dropfour";
import type * as jobs from "./jobs";

/**
 * A job works in short slices and yields after each what it has so far, or undefined. Between
 * slices the worker hears cancellations, which needs no shared memory and so no special headers.
 */
export type Steps<Result> = Generator<Result | undefined, Result, void>;
export type Job<Input, Result> = (engine: Engine, input: Input) => Steps<Result> | Result;

export type JobName = keyof typeof jobs;
export type InputOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Generator<unknown, infer Result>
    ? Result
    : ReturnType<(typeof jobs)[Name]>;

export type Request =
  | { type: "start"; module: WebAssembly.Module; memoryMiB: number }
  | { type: "run"; id: number; name: JobName; input: unknown; urgent: boolean }
  | { type: "cancel"; id: number };

export type Response =
  | { type: "progress" | "done"; id: number; value: unknown }
  | { type: "refused"; id: number; message: string }
  | { type: "crashed"; message: string };
