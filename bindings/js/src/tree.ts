import { type Engine, started } from "./engine.js";
import { arrayOf, EngineError, objectOf, textOf, wholeNumber } from "./error.js";
import type { Color, Game, Size } from "./types.js";

/** A position in a tree of moves. */
export interface TreeNode {
  /** "" if there is none. */
  readonly note: string;
  /** The main move first, and then the variations. */
  readonly next: readonly TreeMove[];
}

export interface TreeMove extends TreeNode {
  readonly column: number;
  /** Where the disc lands. `readTree` gives it, and `writeTree` does not need it. */
  readonly row?: number;
}

/** A game with variations and notes, from the empty board. */
export interface Tree extends TreeNode, Size {
  readonly first: Color;
  readonly name: string;
  /** How many of the main line's first moves were worked out from a board. */
  readonly derived: number;
}

export const MAX_TREE_MOVES = 5000;

interface FlatTree extends Pick<Tree, "name" | "note" | "derived"> {
  readonly start: Game;
  /** `parent` counts these from 1, and 0 is the empty board. */
  readonly moves: readonly { parent: number; column: number; row: number; note: string }[];
}

/** Reads text such as `D1 D2 {a note} (C1 C2) E1`, or throws an `EngineError` that names the line. */
export function readTree(engine: Engine, text: string): Tree {
  const { start, moves, ...about } = started(engine).call<FlatTree>(
    "read_tree",
    textOf("text", text),
  );
  const first: TreeMove[] = [];
  const nextOf = [first];
  for (const { parent, ...move } of moves) {
    const next: TreeMove[] = [];
    nextOf[parent]?.push({ ...move, next });
    nextOf.push(next);
  }
  return { width: start.width, height: start.height, first: start.first, ...about, next: first };
}

/** Throws an `EngineError` if a move is illegal. */
export function writeTree(engine: Engine, tree: Tree): string {
  const { name, note, derived } = objectOf("tree", tree);
  let count = 0;
  const addAfter = (parent: number, { next }: TreeNode): void => {
    for (const move of arrayOf("next", next)) {
      if (++count > MAX_TREE_MOVES) {
        throw new EngineError("input", `a study holds at most ${MAX_TREE_MOVES} moves`);
      }
      const column = wholeNumber("column", move?.column);
      addAfter(
        started(engine).call<{ node: number }>(
          "add_to_tree",
          parent,
          column,
          textOf("note", move.note),
        ).node,
        move,
      );
    }
  };
  started(engine).callOn(
    { ...tree, moves: [] },
    "begin_tree",
    textOf("name", name),
    textOf("note", note),
    wholeNumber("derived", derived),
  );
  addAfter(0, tree);
  return started(engine).call<{ text: string }>("write_tree").text;
}
