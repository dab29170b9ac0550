/** Every export here is a job that the page can run in the worker by its name. */
export type { Review } from "dropfour";
export * from "../../../../bindings/js/src/worker/jobs";
export * from "./coach";
export * from "./notation";
export * from "./plans";
export * from "./speed";
