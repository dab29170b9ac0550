import { batch, computed, signal } from "@preact/signals";
import { EngineError, position, readTree, type Tree, writeTree } from "dropfour";
import { notify } from "../app/notices";
import { rules } from "../engine/rules";
import type { LinkedGame } from "../game/links";
import { capitalized } from "../game/words";
import { newId } from "../storage/records";
import { NOT_SAVED, studyLink, studySlot } from "./studies";
import {
  gameAt,
  isPlain,
  lineThrough,
  nodeAt,
  type Path,
  sharedLength,
  treeOf,
  withLine,
} from "./tree";

/** A tree under analysis, and the move in it that this tab shows. */
export class Session {
  readonly id: string;
  readonly #saved;
  /** The tree for as long as it is not stored: a plain line needs only its address. */
  readonly #unsaved;
  /** The line that Forward follows, and how many of its moves are on the board. */
  readonly #cursor;

  readonly isSaved = computed(() => this.#saved.get() !== NOT_SAVED);
  readonly text = computed(() => this.#saved.get().text || this.#unsaved.value);
  readonly tree = computed(() => readTree(rules, this.text.value));
  readonly line = computed(() => lineThrough(this.tree.value, this.#cursor.value.line));
  /** It ends early if the moves were deleted, perhaps in another tab. */
  readonly path = computed((): Path => {
    const { line, shown } = this.#cursor.value;
    return line.slice(0, Math.min(shown, sharedLength(line, this.line.value)));
  });
  /** Typing a note leaves this the same, so that it does not start the search again. */
  readonly #game = computed(() => JSON.stringify(gameAt(this.tree.value, this.path.value)));
  readonly position = computed(() => position(rules, JSON.parse(this.#game.value)));
  readonly link = computed(() => {
    const id = this.isSaved.value ? this.id : undefined;
    return studyLink(this.tree.value, id, this.line.value, this.path.value.length);
  });

  /** Opens the study `id` at the linked game, or else that game alone. */
  constructor({ game, derived }: LinkedGame, shown = Infinity, id = newId()) {
    this.id = id;
    this.#saved = studySlot(id);
    this.#unsaved = signal(writeTree(rules, treeOf(game, derived)));
    this.#cursor = signal({ line: game.moves, shown: Math.max(shown, 0) });
  }

  /** `keep` stores even a plain line. */
  edit(change: (tree: Tree) => Tree, keep = false): void {
    this.#saved.catchUp();
    const tree = change(this.tree.value);
    try {
      const text = writeTree(rules, tree);
      if (text === this.text.value && !keep) return;
      batch(() => {
        this.#unsaved.value = text;
        if (keep || this.isSaved.value || !isPlain(tree))
          this.#saved.set({ text, changedAt: Date.now() });
      });
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      notify({ text: `${capitalized(error.message)}.`, seconds: 8 });
    }
  }

  /** Shows the first moves of a line, which is added if it is new. Nothing is ever replaced. */
  show(line: Path, shown = line.length): void {
    batch(() => {
      if (!nodeAt(this.tree.value, line)) this.edit((tree) => withLine(tree, line));
      const staysOnLine = sharedLength(line, this.line.value) === line.length;
      this.#cursor.value = { line: staysOnLine ? this.line.value : line, shown };
    });
  }

  step(by: number): void {
    this.show(this.line.value, Math.max(this.path.value.length + by, 0));
  }

  /** `from` is the board on screen, if that is not the tree's. */
  drop(column: number, from = this.position.value): void {
    if (from.columns[column]?.playable) this.show([...from.game.moves, column]);
  }
}
