import { titles } from "dropfour";
import { rules } from "../engine/rules";

/** The engine's own headings. This file loads on demand, so the engine has started. */
const TITLES = titles(rules);

export const themeTitle = (theme: string): string => TITLES.themes[theme] ?? theme;
export const reasonTitle = (code: string): string => TITLES.reasons[code] ?? code;
export const findingTitle = (code: string): string => TITLES.findings[code] ?? code;
export const judgementTitle = (name: string): string => TITLES.judgements[name] ?? name;

export const counted = (count: number, noun: string): string =>
  `${count} ${count === 1 ? noun : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`}`;
