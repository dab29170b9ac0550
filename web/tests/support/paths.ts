import { fileURLToPath } from "node:url";

const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const BOOK_PATH = inProject("data/7x6.book");
/** Holds the program and the npm package. */
export const BUILD = process.env.DROPFOUR_BUILD ?? inProject("build");
