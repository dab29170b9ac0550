import type { Cell, Color, Level, Size } from "dropfour";
import { isStandard } from "./sizes";

export const columnLetter = (column: number): string => String.fromCharCode(65 + column);
export const cellName = ({ column, row }: Cell): string => `${columnLetter(column)}${row + 1}`;
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const otherColor = (color: Color): Color => (color === "red" ? "gold" : "red");

const LEVEL_NAMES = ["Beginner", "Casual", "Keen", "Strong", "Expert"];

/** Only on the standard board does level 6 take all the time that perfect play needs. */
export function levelName(level: Level, size: Size): string {
  return LEVEL_NAMES[level - 1] ?? (isStandard(size) ? "Perfect" : "Strongest");
}
