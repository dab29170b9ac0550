import { colorNumber, type Engine, secondsOf, started } from "./engine.js";
import { objectOf, wholeNumber } from "./error.js";
import type { Outcome } from "./solver.js";
import type { Cell, Color, GameLike, Limit } from "./types.js";

/** A free cell in which one side would complete four. */
export interface Threat {
  readonly color: Color;
  readonly cell: Cell;
  /** Else it waits for the cells beneath to fill. */
  readonly playable: boolean;
  /** As players count: the bottom row is odd. */
  readonly oddRow: boolean;
  readonly diagonal: boolean;
  readonly lines: readonly (readonly Cell[])[];
  readonly text: string;
}

/** The drops that land beneath no threat, shared out in turn, if no new threat is made. */
export interface SafeMoves {
  readonly red: number;
  readonly gold: number;
  readonly runsOut: Color;
  readonly text: string;
}

export interface ThreatView {
  readonly threats: readonly Threat[];
  /** Null before the board is half full, and unless every threat waits. */
  readonly safeMoves: SafeMoves | null;
}

export interface ReasonMark {
  /** The move itself, a cell that decides the game, or one in which `color` completes `line`. */
  readonly role: "move" | "key" | "threat";
  readonly color: Color;
  readonly cell: Cell;
  readonly line: readonly Cell[];
}

export interface Reason {
  /** A stable name, such as "fails_to_block". */
  readonly code: string;
  /** One sentence. */
  readonly text: string;
  /** It names no cause, so a plan is the better reason where there is one. */
  readonly ruleOfThumb: boolean;
  /** The puzzles that train it, such as "double_threat", or "none". */
  readonly theme: string;
  /** Of the move, for its player. */
  readonly outcome: Outcome;
  readonly distance: number;
  readonly marks: readonly ReasonMark[];
  /** The move itself, then best play by both sides to the end of the game. */
  readonly play: readonly number[];
  /** The marked threats stand on the board after this many moves of `play`. */
  readonly point: number;
}

export interface Explanation {
  /** False if the time ran out first, and there is then no reason. */
  readonly complete: boolean;
  readonly reason: Reason | null;
}

/** Headings for people, by stable name. */
export type Titles = Readonly<
  Record<"themes" | "reasons" | "judgements" | "findings", Readonly<Record<string, string>>>
>;

/** Needs no search. */
export function threats(engine: Engine, game: GameLike): ThreatView {
  return started(engine).callOn(game, "threats");
}

/** The lines of four through a cell that `color` can still complete; without one, all of them. */
export function linesThrough(engine: Engine, game: GameLike, cell: Cell, color?: Color): number {
  const { column, row } = objectOf("cell", cell);
  const at = [wholeNumber("column", column), wholeNumber("row", row)];
  const side = color ? colorNumber(color) : 0;
  return started(engine).callOn<{ count: number }>(game, "lines_through", ...at, side).count;
}

/** Why a column has its verdict. */
export function explain(
  engine: Engine,
  game: GameLike,
  column: number,
  limit: Limit = {},
): Explanation {
  return started(engine).callOn(game, "explain", wholeNumber("column", column), secondsOf(limit));
}

export function titles(engine: Engine): Titles {
  return started(engine).call("titles");
}
