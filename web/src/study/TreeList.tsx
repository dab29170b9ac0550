import type { Color, TreeMove, TreeNode } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MoveButton } from "../analyse/MoveList";
import { cellName, otherColor } from "../game/words";
import type { Session } from "./session";
import { type Path, variationStart } from "./tree";

function noteOf({ note }: TreeNode, key: string): JSX.Element[] {
  return note
    ? [
        <li key={`${key} note`} class="move-note">
          {note}
        </li>,
      ]
    : [];
}

/** The whole tree. A variation stands after the move that it replaces. */
export function TreeList({ session }: { session: Session }): JSX.Element {
  const tree = session.tree.value;
  const shown = session.path.value.join("");

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current]");
    const next = current?.parentElement?.nextElementSibling;
    // The move comes last, so that it shows where there is no room for its note as well.
    for (const each of [next?.matches(".move-note") ? next : null, current]) {
      each?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [shown, tree]);

  const moveItems = (move: TreeMove, path: Path, opensVariation = false): JSX.Element[] => {
    const key = path.join("");
    const color: Color = path.length % 2 ? tree.first : otherColor(tree.first);
    return [
      <li key={key}>
        <MoveButton
          name={cellName({ column: move.column, row: move.row ?? 0 })}
          color={color}
          count={path.length}
          numbered={opensVariation}
          derived={path.length <= tree.derived && variationStart(tree, path) < 0}
          current={key === shown}
          onClick={() => session.show(path)}
        />
      </li>,
      ...noteOf(move, key),
    ];
  };

  const variation = (move: TreeMove, path: Path): JSX.Element => (
    <li key={path.join("")} class="variation">
      <ol aria-label={`Variation at move ${path.length}`}>
        {[...moveItems(move, path, true), ...itemsAfter(move, path)]}
      </ol>
    </li>
  );

  function itemsAfter({ next: [main, ...others] }: TreeNode, path: Path): JSX.Element[] {
    if (!main) return [];
    const onward = [...path, main.column];
    return [
      ...moveItems(main, onward),
      ...others.map((other) => variation(other, [...path, other.column])),
      ...itemsAfter(main, onward),
    ];
  }

  return (
    <ol ref={list} class="move-list tree-list" aria-label="Moves">
      {[...noteOf(tree, ""), ...itemsAfter(tree, [])]}
    </ol>
  );
}
