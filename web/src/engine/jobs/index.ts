/** Every export here is a job that the page can run in the worker by its name. */
export * from "./book";
export * from "./notation";
export * from "./search";
