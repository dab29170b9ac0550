import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { createEngine, statistics } from "../../../bindings/js/src";
import { BOOK_PATH, BUILD } from "../support/paths";

const TSC = fileURLToPath(new URL("../../node_modules/.bin/tsc", import.meta.url));

test("the packed package installs, type-checks and solves outside the checkout", async () => {
  const { version } = statistics(await createEngine());
  const folder = mkdtempSync(join(tmpdir(), "dropfour-package-"));
  const run = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { cwd: folder, encoding: "utf8" });
  const start = existsSync(BOOK_PATH) ? "loadEngine" : "createEngine";
  try {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    writeFileSync(
      join(folder, "main.ts"),
      `import { ${start}, read, solve } from "dropfour";
       const engine = await ${start}();
       const score: number | null = solve(engine, read(engine, "226744515337")).score;
       console.log(String(score));`,
    );
    run("npm", "install", "--offline", "--no-audit", join(BUILD, `dropfour-${version}.tgz`));
    run(TSC, "--strict", "--module", "nodenext", "main.ts");
    expect(run(process.execPath, "main.js")).toBe("7\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
