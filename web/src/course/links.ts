import type { Game } from "dropfour";
import { linkTo } from "../game/links";
import { COURSE } from "../learn/links";

export const SESSION = `${COURSE}&view=session`;
export const TREE = `${COURSE}&view=tree`;
export const EXAM = `${COURSE}&view=exam`;

export const treeLink = (game: Game): string =>
  game.moves.length > 0 ? linkTo(game, { page: "course" }) : TREE;

/** A session on the cards that this game meets. */
export const lineLink = (game: Game): string => `${linkTo(game, { page: "course" })}&view=session`;
