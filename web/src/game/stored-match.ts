/** A game that this browser keeps: undo, the next game, and scoring its end. */
import { batch, computed } from "@preact/signals";
import { type Color, position, type Size } from "dropfour";
import { rules } from "../engine/rules";
import { Slot } from "../storage/slot";
import { keepFinished } from "./finished";
import type { LinkedGame } from "./links";
import { Match } from "./match";
import { freshGame, isUnderWay, recordFrom, SAVED_GAME, type SavedGame } from "./saved-game";
import type { Bot, Mode } from "./schemas";
import { against, BOTH_LOCAL, handOf, type Seat } from "./seats";
import { points, seriesName, takeBackPoint } from "./series";
import { settings } from "./settings";
import { sizeKey } from "./sizes";
import { otherColor } from "./words";

export interface MatchOptions {
  readonly mode: Mode;
  readonly level: Bot;
  readonly size: Size;
  /** Absent between two people at this device. */
  readonly opponent?: Seat;
  /** A position to play on from. Such games are not scored, and the user has the side to move. */
  readonly start?: LinkedGame;
  /** Keeps the game under this name, apart from the others. */
  readonly table?: string;
}

export class StoredMatch extends Match {
  readonly options: MatchOptions;
  /** Null if the game is not scored. */
  readonly series: string | null;
  readonly #saved: Slot<SavedGame>;

  readonly id = computed(() => this.#saved.get().id);
  readonly position = computed(() => position(rules, this.#saved.get().game));
  readonly #you = computed((): Color => {
    const { start } = this.options;
    return this.#saved.get().you ?? (start ? position(rules, start.game).toMove : "red");
  });
  readonly seats = computed(() => {
    const { opponent } = this.options;
    return opponent ? against(opponent, this.#you.value) : BOTH_LOCAL;
  });

  constructor(options: MatchOptions) {
    super();
    const { mode, level, size, start, table } = options;
    this.options = options;
    this.series = start ? null : seriesName(mode, level);
    const name = start ? recordFrom(start.game) : `table.${this.series}.${sizeKey(size)}`;
    this.#saved = new Slot(table ? `table.${table}` : name, SAVED_GAME, this.#fresh(true));
  }

  get canUndo(): boolean {
    return this.#lastTurnLength() > 0;
  }

  get canRedo(): boolean {
    return this.#saved.get().undone.length > 0;
  }

  get isUnderWay(): boolean {
    return !this.position.value.over && (this.canUndo || this.canRedo);
  }

  undo(): void {
    if (this.#saved.catchUp() || !this.canUndo) return;
    if (this.position.value.over) takeBackPoint(this.id.value);
    this.#step(-this.#lastTurnLength());
  }

  redo(): void {
    if (!this.#saved.catchUp() && this.canRedo) this.#step(this.options.opponent ? 2 : 1);
  }

  /** The first move passes to the other player. Returns the game that this abandons, if any. */
  nextGame(): SavedGame | undefined {
    return this.replace(this.#fresh(!this.#userBegan()));
  }

  /** Takes up a new choice of colour, or of who begins, unless the user has begun to play. */
  reseat(): void {
    if (this.isUnderWay || this.position.value.over) return;
    const fresh = this.#fresh(this.#userBegan());
    const { game, you = "red" } = fresh;
    if (
      this.options.start ||
      (game.first === this.position.value.game.first && you === this.#you.value)
    )
      return;
    this.replace(fresh);
  }

  /** Returns the game that this abandons, if any. */
  replace(saved: SavedGame): SavedGame | undefined {
    this.#saved.catchUp();
    const before = this.#saved.get();
    this.#saved.set(saved);
    return isUnderWay(before) ? before : undefined;
  }

  protected play(column: number): void {
    // A move chosen for a board that another tab has just changed is not played.
    if (this.#saved.catchUp()) return;
    const saved = this.#saved.get();
    const game = { ...saved.game, moves: [...saved.game.moves, column] };
    this.#save({ ...saved, game, undone: [] });
  }

  /** Between two people, red stands for the user. */
  #userBegan(): boolean {
    return this.#saved.get().game.first === this.#you.value;
  }

  #fresh(usersTurnToBegin: boolean): SavedGame {
    const { size, start, opponent } = this.options;
    if (start) return freshGame(start.game);
    const { color, begins } = opponent
      ? settings.get()
      : ({ color: "red", begins: "in-turn" } as const);
    const userBegins = begins === "in-turn" ? usersTurnToBegin : begins === "you";
    const first = userBegins ? color : otherColor(color);
    return freshGame({ ...size, first, moves: [] }, opponent && color);
  }

  /** The moves back to the last one that the user made, or 0 if there is none. */
  #lastTurnLength(): number {
    const { game, given } = this.#saved.get();
    const movedLast = this.seats.value[otherColor(this.position.value.toMove)];
    const length = movedLast.isLocal ? 1 : 2;
    return game.moves.length - length >= given ? length : 0;
  }

  #step(count: number): void {
    const saved = this.#saved.get();
    const all = [...saved.game.moves, ...saved.undone];
    const cut = saved.game.moves.length + count;
    const game = { ...saved.game, moves: all.slice(0, cut) };
    this.#save({ ...saved, game, undone: all.slice(cut) });
  }

  #save(saved: SavedGame): void {
    batch(() => {
      this.#saved.set(saved);
      if (this.position.value.over) this.#score(saved);
    });
  }

  #score({ id, game, given }: SavedGame): void {
    const { mode, level, opponent, start } = this.options;
    const result = this.position.value.winner ?? "draw";
    const you = handOf(this.seats.value);
    if (this.series) points.put(id, { series: this.series, result, you });
    keepFinished(id, {
      game,
      mode,
      level: opponent ? level : null,
      result,
      finishedAt: Date.now(),
      you,
      ...(start && { given, derived: start.derived }),
    });
  }
}
