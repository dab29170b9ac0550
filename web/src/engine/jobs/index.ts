/** Every export here is a job that the page can run in the worker by its name. */
export * from "./book";
export * from "./coach";
export * from "./notation";
export * from "./review";
export * from "./search";
export * from "./speed";
