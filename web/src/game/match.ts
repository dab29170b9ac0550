import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Position } from "dropfour";
import { handOf, type Seats } from "./seats";

const isNextOf = (now: Position, before: Position): boolean =>
  now.game.moves.slice(0, -1).join() === before.game.moves.join();

/** A game between two seats. A subclass says where the game is kept: here, or on a server. */
export abstract class Match {
  abstract readonly position: ReadonlySignal<Position>;
  abstract readonly seats: ReadonlySignal<Seats>;
  abstract readonly id: ReadonlySignal<string>;
  /** Columns that the user chose during the opponent's turn, to be played on their own. */
  readonly waiting = signal<readonly number[]>([]);

  /** Makes a legal move for the side to move. */
  protected abstract play(column: number): void;

  get isLocalTurn(): boolean {
    const { over, toMove } = this.position.value;
    return !over && this.seats.value[toMove].isLocal;
  }

  /** The user's drop. During the opponent's turn it waits. */
  drop(column: number): void {
    if (!this.position.value.columns[column]?.playable) return;
    if (this.isLocalTurn) this.play(column);
    else if (handOf(this.seats.value)) this.waiting.value = [...this.waiting.value, column];
  }

  /** Asks each seat for its moves and plays waiting drops, until the returned function is called. */
  attend(): () => void {
    let before = this.position.peek();
    return effect(() => {
      const position = this.position.value;
      const { choose } = this.seats.value[position.toMove];
      // A waiting drop was meant for the game as it went on, not for an undone or a new one.
      if (position.over || (position !== before && !isNextOf(position, before))) {
        this.waiting.value = [];
      }
      before = position;
      if (position.over) return undefined;

      const thinking = new AbortController();
      const turn = { position, gameId: this.id.peek(), signal: thinking.signal };
      void choose?.(turn).then((column) => turn.signal.aborted || this.play(column));
      untracked(() => this.#playWaitingDrop());
      return () => thinking.abort();
    });
  }

  #playWaitingDrop(): void {
    const [column, ...later] = this.waiting.value;
    if (column === undefined || !this.isLocalTurn) return;
    // If its column has filled up, the later ones were chosen for a game that is not this one.
    this.waiting.value = this.position.value.columns[column]?.playable ? later : [];
    this.drop(column);
  }
}
