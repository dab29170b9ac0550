import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type App, expect } from "./app";
import { MIXED, MIXED_VERDICTS } from "./games";
import { DIST, siteHasBook } from "./site";

export const FIRST_LOAD_BUDGET = 220_000;

/** The gzipped size of each file fetched until verdicts show, up to the book's first part. */
export async function firstLoad(app: App): Promise<Map<string, number>> {
  const paths = new Set<string>();
  const books = (): string[] => [...paths].filter((path) => path.endsWith(".book"));
  app.page.context().on("request", (request) => {
    paths.add(request.url().slice(app.site.url.length) || "index.html");
  });
  await app.open({ moves: MIXED });
  await app.expectVerdicts(MIXED_VERDICTS);
  if (siteHasBook()) await expect.poll(books).not.toEqual([]);

  const later = books().slice(1);
  const needed = [...paths].filter(
    (path) => !later.includes(path) && !/pwa-register|workbox/.test(path),
  );
  return new Map(needed.map((path) => [path, gzipSync(readFileSync(join(DIST, path))).length]));
}
