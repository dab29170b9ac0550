import { EngineError, type Game, readAll, write } from "dropfour";
import { MOST_CHARACTERS, TOO_LONG } from "../engine/limits";
import { rules } from "../engine/rules";

export interface LinkedGame {
  readonly game: Game;
  /** How many of the first moves were worked out from a board, and so were never played. */
  readonly derived: number;
}

interface LinkOptions {
  readonly page?: string;
  readonly derived?: number;
  /** How many of the moves are on the board. Default: all. */
  readonly move?: number;
}

/** The query that opens a game: in the analysis, or on another page. */
export function linkTo(game: Game, { page, derived = 0, move }: LinkOptions = {}): string {
  const count = game.moves.length;
  const workedOut = Math.min(derived, count);
  return [
    write(rules, game, "link"),
    workedOut ? `&derived=${workedOut}` : "",
    page ? `&page=${page}` : "",
    move !== undefined && move < count ? `&move=${move}` : "",
  ].join("");
}

/** The game in a query, or what is wrong with it. */
export function readLink(query: URLSearchParams): LinkedGame | { readonly fault: string } {
  const link = new URLSearchParams(query);
  if (!link.has("pos")) link.set("pos", "");
  if (`${link}`.length > MOST_CHARACTERS) return { fault: TOO_LONG };
  try {
    const [record] = readAll(rules, `?${link}`, { format: "link", most: 1, adviceFor: "none" });
    if (!record?.game) return { fault: record?.error ?? "it holds no position" };
    const derived = Math.max(0, Number.parseInt(query.get("derived") ?? "", 10) || 0);
    return { game: record.game, derived: Math.min(derived, record.game.moves.length) };
  } catch (error) {
    if (error instanceof EngineError) return { fault: error.message };
    throw error;
  }
}
