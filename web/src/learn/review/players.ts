import type { Color, Game } from "dropfour";
import { type LinkedGame, linkTo } from "../../game/links";
import { otherColor } from "../../game/words";

export const COLORS: readonly Color[] = ["red", "gold"];

/** The user's colour, if the link names one. */
export const playerIn = (query: URLSearchParams): Color | undefined =>
  COLORS.find((color) => color === query.get("you"));

export const moverOf = ({ first }: Game, index: number): Color =>
  index % 2 ? otherColor(first) : first;

/** `move` counts from 1. */
export function coachLink(
  page: "review" | "retry",
  { game, derived }: LinkedGame,
  { you, move }: { you?: Color; move?: number } = {},
): string {
  const link = linkTo(game, { page, derived });
  return link + (you ? `&you=${you}` : "") + (move === undefined ? "" : `&move=${move}`);
}
