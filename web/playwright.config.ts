import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell is the same Chromium without the browser's own windows, and opens pages sooner.
const named = process.env.CHROMIUM;
const onPath = (named ? [named] : ["chromium-headless-shell", "chromium"]).flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, name)),
);

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Tests wait on states, so these only bound a failure on a busy machine.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    launchOptions: {
      executablePath: onPath.find(existsSync) ?? named,
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
  projects: [
    { name: "engine", testDir: "tests/engine" },
    { name: "page", testDir: "tests/page" },
    { name: "browsers", testDir: "tests/browsers", timeout: 600_000 },
    { name: "bench", testDir: "tests/bench", timeout: 0 },
  ],
});
