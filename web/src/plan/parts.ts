import { type Cell, type Plan, type PlanStep, type Position, threats } from "dropfour";
import { rules } from "../engine/rules";

/** One sentence of a plan: a rule by its index, or one of those around the rules. */
export type Part = number | "first" | "basics" | "ending";

/** The sentence that asks for a step. */
export function partOf({ step, rule }: PlanStep): Part {
  return rule ?? (step === "first_move" ? "first" : "basics");
}

/** Where a disc dropped in `column` would land. */
export const landingCell = ({ columns }: Position, column: number): Cell => ({
  column,
  row: columns[column]?.discs.length ?? 0,
});

export function firstCellOf({ game, move }: Plan): Cell | null {
  if (move === null) return null;
  return { column: move, row: game.moves.filter((column) => column === move).length };
}

export const holds = (cells: readonly Cell[], { column, row }: Cell): boolean =>
  cells.some((cell) => cell.column === column && cell.row === row);

/** The cells right beneath a threat of the plan's opponent. */
export const unsafeCells = ({ player }: Plan, { game }: Position): Cell[] =>
  threats(rules, game)
    .threats.filter(({ color }) => color !== player)
    .map(({ cell }) => ({ column: cell.column, row: cell.row - 1 }));

/** The user follows the plan against a stubborn defence, or defends against the plan. */
export type Role = "follow" | "break";
