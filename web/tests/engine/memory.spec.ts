import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { createEngine, type Engine, read, readAll, setBook, solve } from "../../../bindings/js/src";
import { readPositions } from "../../src/engine/jobs/notation";
import { MOST_CHARACTERS, READ_BYTES, TABLE_MIB } from "../../src/engine/limits";
import { MIXED } from "../support/games";
import { BOOK_PATH } from "../support/paths";

const MIB = 2 ** 20;
const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, "utf16le");

async function startWorkerEngine(): Promise<Engine> {
  const engine = await createEngine({ memoryMiB: TABLE_MIB });
  if (existsSync(BOOK_PATH)) setBook(engine, readFileSync(BOOK_PATH));
  solve(engine, read(engine, MIXED));
  return engine;
}

test("the page's engines stay within 128 MiB, whatever they are given to read", async () => {
  const [worker, rules] = [await startWorkerEngine(), await createEngine({ memoryMiB: 1 })];
  const size = 8 * MIB;
  for (const input of [
    Buffer.from(`[${"0,".repeat(size / 2)}0]`),
    Buffer.from("1\n".repeat(size / 2)),
    Buffer.alloc(size, "é", "latin1"),
    utf16(`{"moves":\n"${"四".repeat(size / 2)}"}`),
    utf16(`{"moves":\n"${"四".repeat(READ_BYTES / 2 - 20)}"}`),
    "四".repeat(size / 3),
  ]) {
    readPositions(worker, { input, most: 2000 });
  }
  readAll(rules, "四".repeat(MOST_CHARACTERS));
  expect(worker.memoryBytes).toBeGreaterThan(TABLE_MIB * MIB);
  expect((worker.memoryBytes + rules.memoryBytes) / MIB).toBeLessThanOrEqual(128);
});

test("an excerpt holds only whole records, and says if there are more", async () => {
  const engine = await createEngine({ memoryMiB: 1 });
  const excerptOf = (text: string, most: number): [unknown[], boolean] => {
    const { records, isWhole } = readPositions(engine, { input: Buffer.from(text), most });
    return [records.map((record) => (record.game ? record.game.moves : record.error)), isWhole];
  };
  expect(excerptOf("1\n2\n", 2)).toEqual([[[0], [1]], true]);
  expect(excerptOf("1\n2\n3\n", 2)).toEqual([[[0], [1]], false]);
  expect(excerptOf(`${"1\n".padEnd(READ_BYTES - 3)}\n4453`, 9)).toEqual([[[0]], false]);
  expect(excerptOf("\x89PNG\0\0\0\x01".repeat(READ_BYTES / 4), 9)).toEqual([
    [expect.stringContaining("binary")],
    true,
  ]);
});
