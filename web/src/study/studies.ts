/** The trees that this browser keeps: those with a name, a variation or a note. */
import { readTree, type Tree, writeTree } from "dropfour";
import * as v from "valibot";
import { navigate } from "../app/router";
import { rules } from "../engine/rules";
import { linkTo } from "../game/links";
import { counted } from "../learn/words";
import { Collection } from "../storage/collection";
import { type Format, newId } from "../storage/records";
import { Slot } from "../storage/slot";
import { countMoves, derivedIn, gameAt, lineThrough, type Path } from "./tree";

export interface SavedStudy {
  /** The tree, as `writeTree` gives it. */
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly changedAt: number;
}

const FORMAT: Format<SavedStudy> = {
  version: 1,
  schema: v.pipe(
    v.object({ text: v.string(), changedAt: v.number() }),
    // It throws for text that is no tree, and so marks the record as damaged.
    v.check(({ text }) => Boolean(readTree(rules, text))),
  ),
  keepBoth: true,
};

export const studies = new Collection("study", FORMAT);

export const NOT_SAVED: SavedStudy = { text: "", changedAt: 0 };

/** One of `studies`, which is read without the others. */
export const studySlot = (id: string): Slot<SavedStudy> =>
  new Slot(`study.${id}`, FORMAT, NOT_SAVED);

/** Keeps a tree that came from outside, unless the same is here already. Returns its id. */
export function addStudy(tree: Tree): string {
  const text = writeTree(rules, tree);
  const [id = newId(), known] = [...studies.get()].find(([, saved]) => saved.text === text) ?? [];
  if (!known) studies.put(id, { text, changedAt: Date.now() });
  return id;
}

export const STUDIES = "?page=studies";

/** Opens a line of a tree. A browser that lacks the study `id` shows that line alone. */
export function studyLink(
  tree: Tree,
  id?: string,
  line: Path = lineThrough(tree),
  move?: number,
): string {
  const link = linkTo(gameAt(tree, line), { derived: derivedIn(tree, line), move });
  return id ? `${link}&study=${encodeURIComponent(id)}` : link;
}

export const openStudy = (tree: Tree): void => navigate(studyLink(tree, addStudy(tree)));

/** "13 moves, and 2 in variations". */
export function extentOf(tree: Tree): string {
  const main = lineThrough(tree).length;
  const inVariations = countMoves(tree) - main;
  return counted(main, "move") + (inVariations ? `, and ${inVariations} in variations` : "");
}
