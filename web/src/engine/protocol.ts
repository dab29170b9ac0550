import type * as protocol from "../../../bindings/js/src/worker/protocol";
import type * as jobs from "./jobs";

export type Steps<Result> = protocol.Steps<Result>;
export type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = protocol.InputOf<Jobs[Name]>;
export type ResultOf<Name extends JobName> = protocol.ResultOf<Jobs[Name]>;
