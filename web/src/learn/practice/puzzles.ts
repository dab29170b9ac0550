/** The collection in data/puzzles.tsv, and the player's progress through it. */
import { type Game, read } from "dropfour";
import * as v from "valibot";
import table from "../../../../data/puzzles.tsv?raw";
import { rules } from "../../engine/rules";
import { Collection } from "../../storage/collection";
import { withRedToMove } from "../lines";

export interface Puzzle {
  readonly id: string;
  readonly moves: string;
  readonly theme: string;
  readonly difficulty: number;
  readonly goal: "win" | "draw";
  readonly length: number;
}

function parse(text: string): Puzzle[] {
  const [, names = [], ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => {
    const field = (name: string): string => row[names.indexOf(name)] ?? "";
    return {
      id: field("id"),
      moves: field("moves"),
      theme: field("theme"),
      difficulty: Number(field("difficulty")),
      goal: field("goal") === "win" ? "win" : "draw",
      length: Number(field("length")),
    };
  });
}

/** The easiest first. */
export const ALL_PUZZLES: readonly Puzzle[] = parse(table).sort(
  (one, other) => one.difficulty - other.difficulty,
);

export const DIFFICULTIES = ["Easy", "Medium", "Hard"];

export const gameOf = ({ moves }: Puzzle): Game =>
  withRedToMove(read(rules, moves, { format: "moves" }));

export const puzzlesOf = (theme: string): Puzzle[] =>
  ALL_PUZZLES.filter((puzzle) => puzzle.theme === theme);

const DAY_MILLISECONDS = 86_400_000;
/** A prime, so that every puzzle has its day before any comes again. */
const DAILY_STRIDE = 7919;

/** The same for everybody on one calendar date, and never an easy one. */
export function puzzleOfTheDay(date = new Date()): Puzzle | undefined {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MILLISECONDS;
  const pool = ALL_PUZZLES.filter(({ difficulty }) => difficulty > 1);
  return pool.at((day * DAILY_STRIDE) % pool.length);
}

const ProgressSchema = v.object({
  /** Milliseconds since 1970 of the latest solution; null before the first. */
  solvedAt: v.nullable(v.number()),
  /** A wrong move or a hint came before the first solution. */
  helped: v.boolean(),
});

export type Progress = ReadonlyMap<string, v.InferOutput<typeof ProgressSchema>>;

/** By the puzzle's id, which outlives a new collection. */
export const puzzleProgress = new Collection("puzzle", {
  version: 1,
  schema: ProgressSchema,
  // An import never unsolves a puzzle.
  rank: ({ solvedAt }) => solvedAt ?? 0,
});

export const isSolved = (progress: Progress, { id }: Puzzle): boolean =>
  (progress.get(id)?.solvedAt ?? null) !== null;

export function recordHelp(puzzle: Puzzle): void {
  if (isSolved(puzzleProgress.get(), puzzle)) return;
  puzzleProgress.put(puzzle.id, { solvedAt: null, helped: true });
}

export function recordSolution({ id }: Puzzle): void {
  const helped = puzzleProgress.get().get(id)?.helped ?? false;
  puzzleProgress.put(id, { solvedAt: Date.now(), helped });
}

/** The first unsolved puzzle of `pool` past `after`, going round; with all solved, the next. */
export function nextPuzzle(pool: readonly Puzzle[], after?: Puzzle): Puzzle | undefined {
  const from = after ? pool.indexOf(after) + 1 : 0;
  const order = [...pool.slice(from), ...pool.slice(0, from)].filter((each) => each !== after);
  return order.find((each) => !isSolved(puzzleProgress.get(), each)) ?? order[0];
}
