/** Changes to a tree of moves. Each gives a new tree. */
import type { Game, Tree, TreeMove, TreeNode } from "dropfour";

/** The columns that lead from the empty board to a node. */
export type Path = readonly number[];

const childOf = (node: TreeNode | undefined, column: number): TreeMove | undefined =>
  node?.next.find((move) => move.column === column);

export const nodeAt = (tree: Tree, path: Path): TreeNode | undefined =>
  path.reduce<TreeNode | undefined>(childOf, tree);

export const gameAt = ({ width, height, first }: Tree, moves: Path): Game => ({
  width,
  height,
  first,
  moves,
});

export function sharedLength(one: Path, other: Path): number {
  const parting = one.findIndex((column, index) => column !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** As much of `path` as the tree has, and from there the main moves to the end. */
export function lineThrough(node: TreeNode, [column = -1, ...later]: Path = []): Path {
  const chosen = childOf(node, column);
  const move = chosen ?? node.next[0];
  return move ? [move.column, ...lineThrough(move, chosen ? later : [])] : [];
}

/** How many of a path's first moves were worked out from a board. */
export const derivedIn = (tree: Tree, path: Path): number =>
  Math.min(tree.derived, sharedLength(path, lineThrough(tree)));

/** It is one line with no name or note, so a link holds all of it. */
export function isPlain(tree: Tree): boolean {
  const isBare = ({ note, next }: TreeNode): boolean =>
    !note && next.length < 2 && next.every(isBare);
  return !tree.name && isBare(tree);
}

export const countMoves = ({ next }: TreeNode): number =>
  next.reduce((count, move) => count + 1 + countMoves(move), 0);

/** Changes the node at `path`, adding whatever moves it takes to get there. */
function changed<Node extends TreeNode>(
  node: Node,
  [column, ...later]: Path,
  change: (found: TreeNode) => Partial<TreeNode>,
): Node {
  if (column === undefined) return { ...node, ...change(node) };
  const known = childOf(node, column);
  const move = changed(known ?? { column, note: "", next: [] }, later, change);
  const next = known ? node.next.with(node.next.indexOf(known), move) : [...node.next, move];
  return { ...node, next };
}

/** A change to which moves follow a node, after which the main line may be another. */
function rearranged(
  tree: Tree,
  path: Path,
  arrange: (next: readonly TreeMove[]) => TreeMove[],
): Tree {
  const result = changed(tree, path, ({ next }) => ({ next: arrange(next) }));
  return { ...result, derived: derivedIn(tree, lineThrough(result)) };
}

export const withLine = (tree: Tree, path: Path): Tree => changed(tree, path, () => ({}));

export const withNote = (tree: Tree, path: Path, note: string): Tree =>
  changed(tree, path, () => ({ note }));

export function treeOf({ moves, ...board }: Game, derived = 0): Tree {
  return withLine({ ...board, name: "", note: "", next: [], derived }, moves);
}

/** The index in `path` of the move that begins its variation, or -1 on the main line. */
export const variationStart = (tree: Tree, path: Path): number =>
  path.findLastIndex(
    (column, index) => nodeAt(tree, path.slice(0, index))?.next[0]?.column !== column,
  );

/** The variation that `path` ends in changes places with the line that it branches from. */
export function promoted(tree: Tree, path: Path): Tree {
  const start = variationStart(tree, path);
  if (start < 0) return tree;
  const rank = (move: TreeMove): number => (move.column === path[start] ? 0 : 1);
  return rearranged(tree, path.slice(0, start), (next) =>
    next.toSorted((a, b) => rank(a) - rank(b)),
  );
}

/** Without the last move of `path`, and all that follows it. */
export const without = (tree: Tree, path: Path): Tree =>
  rearranged(tree, path.slice(0, -1), (next) =>
    next.filter(({ column }) => column !== path.at(-1)),
  );

/** All that either has. Where they differ in the order of moves, `earlier` decides. */
function united<Node extends TreeNode>(earlier: Node, now: TreeNode | undefined): Node {
  const kept = earlier.next.map((move) => united(move, childOf(now, move.column)));
  const added = now?.next.filter(({ column }) => !childOf(earlier, column)) ?? [];
  return { ...earlier, note: now?.note || earlier.note, next: [...kept, ...added] };
}

/** Undoes `without(before, path)`, and keeps what has been added since. */
export function restored(tree: Tree, before: Tree, path: Path): Tree {
  const [parent, column = -1] = [path.slice(0, -1), path.at(-1)];
  const siblings = nodeAt(before, parent)?.next ?? [];
  const deleted = childOf(nodeAt(before, parent), column);
  if (!deleted) return tree;
  const result = changed(tree, parent, (node) => ({
    next: node.next
      .filter((move) => move.column !== column)
      .toSpliced(siblings.indexOf(deleted), 0, united(deleted, childOf(node, column))),
  }));
  return { ...result, derived: derivedIn(before, lineThrough(result)) };
}
