import { type Cell, type Color, levelTitle, type Size } from "dropfour";
import { rules } from "../engine/rules";
import type { Bot } from "./schemas";

export const columnLetter = (column: number): string => String.fromCharCode(65 + column);
export const cellName = ({ column, row }: Cell): string => `${columnLetter(column)}${row + 1}`;
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const otherColor = (color: Color): Color => (color === "red" ? "gold" : "red");

export const levelName = (level: Bot, size: Size): string =>
  level === "adaptive" ? "Adaptive" : levelTitle(rules, level, size);
