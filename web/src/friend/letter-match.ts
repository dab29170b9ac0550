/** A game by correspondence, as this browser keeps it. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { Match } from "../game/match";
import { otherColor } from "../game/words";
import { type Letter, roundOf, writeLetter } from "./letters";
import { allSeries, type Series, saveSeries } from "./records";
import { positionOf, type Round, seatsFor } from "./round";

export class LetterMatch extends Match {
  readonly #letter: Letter;
  /** Until the user answers a first letter, nothing is kept of it. */
  readonly series: ReadonlySignal<Omit<Series, "changedAt">> = computed(
    () => allSeries.get().get(this.#letter.id) ?? { ...this.#letter, you: this.#letter.to },
  );
  readonly position = computed(() => positionOf(this.series.value));
  readonly seats = computed(() => seatsFor(this.series.value.you));
  readonly id = computed(() => `${this.#letter.id}-${this.series.value.round}`);

  constructor(letter: Letter) {
    super();
    this.#letter = letter;
  }

  /** The query to send to the friend. */
  get reply(): string {
    const series = this.series.value;
    return writeLetter(this.#letter.id, series, otherColor(series.you));
  }

  /** The user had the last word, so the friend knows of it only by the link. */
  get hasNews(): boolean {
    const { you, ending, winner } = this.series.value;
    return ending === "resignation" ? winner !== you : this.position.value.toMove !== you;
  }

  get canUndo(): boolean {
    const { ending, game } = this.series.value;
    return this.hasNews && !ending && game.moves.length > 0;
  }

  undo(): void {
    const { game, score } = this.series.value;
    if (this.canUndo) this.save(roundOf({ ...game, moves: game.moves.slice(0, -1) }, score));
  }

  resign(): void {
    const { game, score, you, ending } = this.series.value;
    if (!ending) this.save(roundOf(game, score, you));
  }

  rematch(): void {
    const { game, score, ending } = this.series.value;
    if (ending) this.save(roundOf({ ...game, first: otherColor(game.first), moves: [] }, score));
  }

  save(round: Round): void {
    saveSeries(this.#letter.id, { ...round, you: this.series.value.you });
  }

  /** No drop waits: the friend's move comes with another link. */
  override drop(column: number): void {
    if (this.isLocalTurn) super.drop(column);
  }

  protected play(column: number): void {
    const { game, score } = this.series.value;
    this.save(roundOf({ ...game, moves: [...game.moves, column] }, score));
  }
}
