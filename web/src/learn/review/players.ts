import type { Color, Game } from "dropfour";
import { type LinkedGame, linkTo, readLink } from "../../game/links";
import { sizeKey } from "../../game/sizes";
import { otherColor } from "../../game/words";

export const COLORS: readonly Color[] = ["red", "gold"];

/** The colour that a link names: the user's, or the `side` whose moves are retried. */
export const playerIn = (query: URLSearchParams, key: "you" | "side" = "you"): Color | undefined =>
  COLORS.find((color) => color === query.get(key));

export const moverOf = ({ first }: Game, index: number): Color =>
  index % 2 ? otherColor(first) : first;

export interface ReviewedGame extends LinkedGame {
  /** How many of the first moves were there before play began, and so are nobody's own. */
  readonly given?: number;
}

/** A game from a link, or a finished one. */
export type PlayedGame = Partial<ReviewedGame> & { readonly game: Game };

/** How many of the first moves a review leaves out. */
export const firstPlayed = ({ derived = 0, given = 0 }: PlayedGame): number =>
  Math.max(derived, given);

export const gameKey = (game: Game): string =>
  `${sizeKey(game)}.${game.first}.${game.moves.join("")}`;

/** The same for games that have the same review. */
export function reviewKey(played: PlayedGame): string {
  const from = firstPlayed(played);
  return gameKey(played.game) + (from ? `.${from}` : "");
}

export function readReviewLink(query: URLSearchParams): ReviewedGame | { readonly fault: string } {
  const linked = readLink(query);
  if ("fault" in linked) return linked;
  const given = Math.max(Number.parseInt(query.get("given") ?? "", 10) || 0, 0);
  return { ...linked, given: Math.min(given, linked.game.moves.length) };
}

/** `move` counts from 1. */
export function coachLink(
  page: "review" | "retry",
  { game, derived, given = 0 }: ReviewedGame,
  { you, side, move }: { you?: Color; side?: Color; move?: number } = {},
): string {
  return [
    linkTo(game, { page, derived }),
    given > derived ? `&given=${given}` : "",
    you ? `&you=${you}` : "",
    side && side !== you ? `&side=${side}` : "",
    move === undefined ? "" : `&move=${move}`,
  ].join("");
}
