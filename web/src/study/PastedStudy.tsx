/** A study in the paste dialog. */
import { position, START, type Tree } from "dropfour";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { rules } from "../engine/rules";
import { isStandard } from "../game/sizes";
import { readStudy, readStudyFile } from "./sharing";
import { extentOf, openStudy } from "./studies";
import { gameAt, isPlain, lineThrough } from "./tree";

/** Read as a mere position, it would lose its variations, its notes or what its tags say. */
const isMoreThanMoves = (tree: Tree): boolean =>
  tree.next.length > 0 &&
  (!isPlain(tree) || !isStandard(tree) || tree.first !== START.first || tree.derived > 0);

/** The study in pasted or dropped content. Null if there is none, and undefined until that is known. */
export function useStudyIn(content: string | File): Tree | null | undefined {
  const [found, setFound] = useState<{ content: string | File; tree: Tree | null }>();
  useEffect(() => {
    const reading = typeof content === "string" ? readStudy(content) : readStudyFile(content);
    void Promise.resolve(reading).then((tree) =>
      setFound({ content, tree: !("fault" in tree) && isMoreThanMoves(tree) ? tree : null }),
    );
  }, [content]);
  return found?.content === content ? found.tree : undefined;
}

export function PastedStudy({ tree }: { tree: Tree }): JSX.Element {
  const end = position(rules, gameAt(tree, lineThrough(tree)));
  return (
    <>
      <div class="import-preview" role="status">
        <Diagram position={end} label="The end of the main line." />
        <div>
          <b>{tree.name || "A study"}</b>
          <p>{extentOf(tree)}.</p>
        </div>
      </div>
      <button type="button" class="button primary" onClick={() => openStudy(tree)}>
        Open as a study
      </button>
    </>
  );
}
