/** What a table's other columns say about a game: when, against whom, and with which colour. */
import type { Color, Field, Game } from "dropfour";
import type { FinishedGame } from "../../game/finished";
import { otherColor } from "../../game/words";

const HEADINGS = {
  date: /^(date|day|when|played|(date|played|finished) ?(on|at|time|played)|timestamp)$/,
  opponent: /^(opponent( name)?|against|versus|vs\.?)$/,
  color: /^((my|your|player) ?)?(colou?r|side)$|^(you|me|played as)$/,
};

export function fieldOf(row: readonly Field[], kind: keyof typeof HEADINGS): string {
  const plain = (heading: string): string => heading.toLowerCase().replace(/[_-]/g, " ").trim();
  return row.find(({ heading }) => HEADINGS[kind].test(plain(heading)))?.text.trim() ?? "";
}

const YEAR_LAST = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b,?(.*)$/;
const MONTHS = 12;

/** Whether 03/04/2026 is in April: as the file's other dates show, or else as the user writes. */
export function hasDayFirst(dates: readonly string[]): boolean {
  for (const date of dates) {
    const [, one, separator, other] = YEAR_LAST.exec(date) ?? [];
    if (Number(one) > MONTHS || separator === ".") return true;
    if (Number(other) > MONTHS) return false;
  }
  return new Intl.DateTimeFormat().formatToParts()[0]?.type === "day";
}

const YEAR_FIRST = /^(\d{4})([./-])(\d\d?)\2(\d\d?)(?:,?( .*))?$/;

/** A local time, so that it shows as the same day. Browsers would take 31 February for 3 March. */
function localTime(year = "", month = "", day = "", time = ""): number {
  const date = `${year.padStart(4, "20")}/${month}/${day}`;
  return new Date(date).getMonth() + 1 === Number(month) ? Date.parse(date + time) : Number.NaN;
}

/** NaN if it is no date. */
function timeOf(date: string, isDayFirst: boolean): number {
  const yearLast = YEAR_LAST.exec(date);
  if (yearLast) {
    const [, one, , other, year, time] = yearLast;
    return isDayFirst ? localTime(year, other, one, time) : localTime(year, one, other, time);
  }
  const [, year, , month, day, time] = YEAR_FIRST.exec(date) ?? [];
  if (year) return localTime(year, month, day, time);
  // Browsers make a date of almost any text with a number in it.
  return /\b(19|20)\d\d\b/.test(date) ? Date.parse(date) : Number.NaN;
}

function colorOf(text: string, { first }: Game): Color | undefined {
  if (/^(r|red)$/i.test(text)) return "red";
  if (/^(g|gold|y|yellow)$/i.test(text)) return "gold";
  if (/^(1|1st|first)$/i.test(text)) return first;
  return /^(2|2nd|second)$/i.test(text) ? otherColor(first) : undefined;
}

export type Details = Partial<Pick<FinishedGame, "finishedAt" | "opponent" | "you">>;

/** What the row gives, or what is wrong with it. */
export function detailsIn(
  row: readonly Field[],
  game: Game,
  isDayFirst: boolean,
): Details | string {
  const [date, color] = [fieldOf(row, "date"), fieldOf(row, "color")];
  const finishedAt = date ? timeOf(date, isDayFirst) : undefined;
  const you = colorOf(color, game);
  if (Number.isNaN(finishedAt)) return `“${date}” is not a date, such as 2026-03-14`;
  if (color && !you) return `the colour “${color}” is not red, gold or yellow`;
  return { finishedAt, you, opponent: fieldOf(row, "opponent") || undefined };
}
