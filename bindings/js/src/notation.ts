import { colorNumber, type Engine, started } from "./engine.js";
import { arrayOf, EngineError, objectOf, wholeNumber } from "./error.js";
import type { Cell, Color, Game, GameLike, Size } from "./types.js";

/** In the order of the C library's `df_format`. */
const FORMATS = [
  "auto",
  "moves",
  "letters",
  "cells",
  "grid",
  "emoji",
  "json",
  "link",
  "svg",
  "uci",
  "csv",
  "pons",
  "fen",
  "bottom-up",
  "columns",
] as const;
type Format = (typeof FORMATS)[number];
export type InputFormat = Exclude<Format, "svg">;
export type OutputFormat = Exclude<
  Format,
  "auto" | "uci" | "csv" | "pons" | "bottom-up" | "columns"
>;

/** In the order of the C library's `df_audience`. */
const AUDIENCES = ["program", "python", "javascript", "http", "page", "none"] as const;

/** A refusal or a note. Codes are stable, while the text may improve. */
export interface ReaderMessage {
  /** Such as "COLUMN_FULL". */
  readonly code: string;
  /** The numbers, names and quotations in the text, in their order. */
  readonly arguments: readonly string[];
  readonly text: string;
}

export interface ReadOptions {
  /** Default: detect it. */
  readonly format?: InputFormat;
  /** Default: the size that the input carries, else 7×6. */
  readonly size?: Size;
  /** Default: what the input says or the discs show, else red. */
  readonly first?: Color;
  /** Column numbers count from 0, except in links. */
  readonly zeroBased?: boolean;
  /** The heading of a table's column of positions. Default: "moves", or one like it. */
  readonly column?: string;
  /** Whose controls the advice in a message names; "none" leaves it out. Default: these options. */
  readonly adviceFor?: (typeof AUDIENCES)[number];
  /** Stop after this many records. */
  readonly most?: number;
}

/** One cell of a table. */
export interface Field {
  readonly heading: string;
  readonly text: string;
}

export type PositionRecord = {
  readonly line: number;
  /** The whole row, in a table with headings. */
  readonly row?: readonly Field[];
} & (
  | {
      readonly game: Game;
      /** False if the order of moves was worked out from a board. */
      readonly hasHistory: boolean;
      /** How many of the moves, from the first, were worked out. Any others were played. */
      readonly derived: number;
      /** What was assumed, a line each, or "". */
      readonly note: string;
      readonly notes: readonly ReaderMessage[];
    }
  | { readonly game: null; readonly error: string; readonly refusal: ReaderMessage }
);

export type Reconstruction =
  | {
      readonly game: Game;
      /** Either colour could have begun, and red was taken. */
      readonly firstAssumed: boolean;
    }
  | { readonly game: null; readonly error: string; readonly culprits: readonly Cell[] };

const ALL_RECORDS = 2 ** 31 - 1;

function formatNumber(format: Format): number {
  const number = FORMATS.indexOf(format);
  if (number < 0) throw new EngineError("argument", `there is no format "${format}"`);
  return number;
}

function audienceNumber(audience: (typeof AUDIENCES)[number]): number {
  const number = AUDIENCES.indexOf(audience);
  if (number < 0) throw new EngineError("argument", `there is no advice for "${audience}"`);
  return number;
}

/** Every position, or refusal, in typed text or in the bytes of a file. */
export function readAll(
  engine: Engine,
  input: string | Uint8Array,
  options: ReadOptions = {},
): PositionRecord[] {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    const advice = "pass an array or an object through JSON.stringify";
    throw new EngineError("argument", `input is text or a Uint8Array; ${advice}`);
  }
  objectOf("options", options);
  return started(engine).call<{ records: PositionRecord[] }>(
    "read",
    input,
    formatNumber(options.format ?? "auto"),
    wholeNumber("width", options.size?.width ?? 0),
    wholeNumber("height", options.size?.height ?? 0),
    options.first ? colorNumber(options.first) : 0,
    options.zeroBased ? 1 : 0,
    typeof input === "string" ? 1 : 0,
    wholeNumber("most", options.most ?? ALL_RECORDS),
    audienceNumber(options.adviceFor ?? "javascript"),
    `${options.column ?? ""}\0`,
  ).records;
}

/**
 * Reads one position in any form: moves, a grid, a link, JSON. Throws if there is not just one.
 * `readAll` also tells what it assumed, such as who began.
 */
export function read(engine: Engine, input: string | Uint8Array, options: ReadOptions = {}): Game {
  const [record, another] = readAll(engine, input, { ...options, most: 2 });
  if (!record) throw new EngineError("input", 'there is no position; "start" is the empty board');
  if (!record.game) throw new EngineError("input", record.error);
  if (another) throw new EngineError("input", "there is more than one position");
  return record.game;
}

/** A link is written from its "?" on. It and JSON tell how many moves were `derived`. */
export function write(
  engine: Engine,
  game: GameLike,
  format: OutputFormat = "moves",
  options: { readonly zeroBased?: boolean; readonly derived?: number } = {},
): string {
  const derived = wholeNumber("derived", objectOf("options", options).derived ?? 0);
  const args = [formatNumber(format), options.zeroBased ? 1 : 0, derived];
  return started(engine).callOn<{ text: string }>(game, "write", ...args).text;
}

/**
 * Finds an order of moves that reaches a board, or says why none does.
 * `cells[row * width + column]` has the bottom row first.
 */
export function fromCells(
  engine: Engine,
  size: Size,
  cells: readonly (Color | null)[],
  first?: Color,
): Reconstruction {
  return started(engine).call(
    "from_cells",
    wholeNumber("width", objectOf("size", size).width),
    wholeNumber("height", size.height),
    Uint8Array.from(arrayOf("cells", cells), (color) => (color === null ? 0 : colorNumber(color))),
    first ? colorNumber(first) : 0,
  );
}
