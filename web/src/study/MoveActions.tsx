import type { JSX } from "preact";
import { notify } from "../app/notices";
import { address, navigate } from "../app/router";
import { cellName } from "../game/words";
import { Tool } from "../ui/controls";
import type { Session } from "./session";
import { nodeAt, promoted, restored, variationStart, withNote, without } from "./tree";
import { useTyping } from "./useTyping";

const MOST_NOTE_CHARACTERS = 2000;

function deleteFromHere(session: Session): void {
  const [before, path] = [session.tree.value, session.path.value];
  const { visit } = address.value;
  // It is stored from now on, so that Undo finds it even after a visit to another page.
  session.edit((tree) => without(tree, path), true);
  const undo = (): void => {
    session.edit((tree) => restored(tree, before, path));
    session.show(path);
    if (address.value.visit !== visit) navigate(session.link.value);
  };
  notify({ text: "The moves were deleted.", action: { label: "Undo", run: undo }, seconds: 12 });
}

/** What can be done with the move on the board: a note, promoting its variation, deleting it. */
export function MoveActions({ session }: { session: Session }): JSX.Element {
  const [tree, path] = [session.tree.value, session.path.value];
  const { lastDrop } = session.position.value;
  const label = `Note on ${lastDrop ? cellName(lastDrop) : "the start"}`;
  const note = useTyping(nodeAt(tree, path)?.note ?? "", (text) =>
    session.edit((now) => withNote(now, path, text)),
  );
  return (
    <div class="move-actions">
      <textarea
        class="field"
        aria-label={label}
        placeholder={label}
        rows={1}
        maxLength={MOST_NOTE_CHARACTERS}
        {...note}
      />
      <Tool
        icon="promote"
        label="Promote"
        disabled={variationStart(tree, path) < 0}
        onClick={() => session.edit((now) => promoted(now, path))}
      />
      <Tool
        icon="clear"
        label="Delete"
        once
        disabled={!lastDrop}
        onClick={() => deleteFromHere(session)}
      />
    </div>
  );
}
