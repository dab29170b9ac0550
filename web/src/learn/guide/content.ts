/**
 * The guide is plain data, so that tests/engine/guide.spec.ts can prove it. Cells are named as on
 * the board, such as "D1", with spaces between them. The reader is red, and is to move.
 */
import type { Cell, Color, Game } from "dropfour";

export interface Figure {
  /** Columns from 1. */
  readonly moves: string;
  /** The cells to play. */
  readonly dashed?: string;
  /** Cells to avoid. */
  readonly crossed?: string;
  /** Winning lines by their ends, such as "A1-D4". */
  readonly outlined?: string;
  /** What the engine adds: the lines through each cell, or the verdicts. */
  readonly shows?: "lines" | "verdicts";
  /** A plan's code, for the figures in which the reader plays "the plan". */
  readonly plan?: string;
  /** The reader plays both sides, or against a defence. Without it the figure is still. */
  readonly play?: "both sides" | "one move" | "to the end" | "the plan";
  readonly caption: string;
}

/** What the text says about the figure. Every list of cells is complete, in any order. */
export interface Claim {
  /** The rest holds once these cells have been played, in turn. */
  readonly after?: string;
  /** The moves with each outcome for the side to move, and those with the top score. */
  readonly wins?: string;
  readonly draws?: string;
  readonly loses?: string;
  readonly best?: string;
  /** By move: the engine's words, and the code of its reason. */
  readonly verdicts?: Readonly<Record<string, string>>;
  readonly reasons?: Readonly<Record<string, string>>;
  /** A playable threat ends in "!". */
  readonly threats?: Readonly<Partial<Record<Color, string>>>;
  readonly safeMoves?: { readonly red: number; readonly gold: number; readonly runsOut: Color };
  readonly discs?: Readonly<Record<string, Color>>;
  readonly began?: Color;
  readonly result?: Color | "draw";
  readonly linesThrough?: Readonly<Record<string, number>>;
  readonly linesInAll?: number;
  /** The letters of the columns with an odd number of empty cells. */
  readonly oddColumns?: string;
  /** Of the figure's plan: its first cell, its sentences and the threat that it ends on. */
  readonly startsIn?: string;
  readonly rules?: readonly string[];
  readonly endsOn?: string;
}

export interface Point {
  readonly title: string;
  /** Paragraphs. *Stars* stress a term, and [brackets] name a key. */
  readonly text: readonly string[];
  readonly figure: Figure;
  readonly claims: readonly Claim[];
}

export interface Chapter {
  /** In links. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly points: readonly Point[];
}

export const wordsOf = (list = ""): string[] => list.split(" ").filter(Boolean);

export const cellOf = (name: string): Cell => ({
  column: name.charCodeAt(0) - "A".charCodeAt(0),
  row: Number.parseInt(name.slice(1), 10) - 1,
});

export const gameOf = ({ moves }: Figure): Game => ({
  width: 7,
  height: 6,
  first: moves.length % 2 ? "gold" : "red",
  moves: [...moves].map((digit) => Number(digit) - 1),
});
