/** The game in progress at one table: turns, undo, waiting drops, and scoring its end. */
import { type Color, type Game, type Level, type Position, position, type Size } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { type Format, newId, readRecord, writeRecord } from "../storage/records";
import { Store } from "../storage/store";
import { finishedGames } from "./finished";
import { GameSchema, isLegal, type Mode, MovesSchema } from "./schemas";
import { points, seriesName, takeBackPoint } from "./series";
import { sizeKey } from "./sizes";
import { otherColor } from "./words";

export interface TableOptions {
  readonly mode: Mode;
  readonly level: Level;
  readonly size: Size;
  /** A position to play on from. Such games are not scored, and the user has the side to move. */
  readonly start?: Game;
}

interface SavedGame {
  /** Changes with each new move, so that two tabs which finish one game have a result each. */
  readonly id: string;
  readonly game: Game;
  /** The moves that redo would play, the next one first. */
  readonly undone: readonly number[];
  /** How many of the moves were there at the start. */
  readonly given: number;
}

export interface TableState extends SavedGame {
  readonly position: Position;
  /** Columns chosen while the bot was thinking, to be played on the user's next turns. */
  readonly waiting: readonly number[];
}

const FORMAT: Format<SavedGame> = {
  version: 1,
  schema: v.pipe(
    v.object({
      id: v.string(),
      game: GameSchema,
      undone: MovesSchema,
      given: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
    v.check(({ game, undone }) => isLegal({ ...game, moves: [...game.moves, ...undone] })),
  ),
};

const fresh = (game: Game): SavedGame => ({
  id: newId(),
  game,
  undone: [],
  given: game.moves.length,
});

const identity = (game: Game, moveCount: number): string =>
  [sizeKey(game), game.first, ...game.moves.slice(0, moveCount)].join();

export class Table {
  readonly options: TableOptions;
  /** Null if the game is not scored. */
  readonly series: string | null;
  /** Null between two players. */
  readonly botColor: Color | null;
  readonly state: Store<TableState>;
  readonly #recordName: string;

  constructor(options: TableOptions) {
    const { mode, level, size, start } = options;
    this.options = options;
    this.series = start ? null : seriesName(mode, level);
    const userColor = start ? position(rules, start).toMove : "red";
    this.botColor = mode === "bot" ? otherColor(userColor) : null;
    this.#recordName = this.series ? `table.${this.series}.${sizeKey(size)}` : "table.set-up";

    let saved = readRecord(this.#recordName, FORMAT);
    if (saved && start && identity(saved.game, saved.given) !== identity(start, Infinity)) {
      saved = undefined;
    }
    saved ??= fresh(start ?? { ...size, first: "red", moves: [] });
    this.state = new Store<TableState>({
      ...saved,
      position: position(rules, saved.game),
      waiting: [],
    });
  }

  get isBotsTurn(): boolean {
    const { over, toMove } = this.state.get().position;
    return !over && toMove === this.botColor;
  }

  get canUndo(): boolean {
    return this.#lastTurnLength() > 0;
  }

  get canRedo(): boolean {
    return this.state.get().undone.length > 0;
  }

  /** A person's drop. During the bot's turn it waits for the person's own. */
  drop(column: number): void {
    const state = this.state.get();
    if (!state.position.columns[column]?.playable) return;
    if (this.isBotsTurn) this.state.set({ ...state, waiting: [...state.waiting, column] });
    else this.#play(column);
  }

  /** Ignored unless `answered` is still the position on the board. */
  dropForBot(answered: Position, column: number): void {
    if (answered !== this.state.get().position) return;
    const { waiting } = this.state.get();
    this.#play(column);
    for (const waitingColumn of waiting) this.drop(waitingColumn);
  }

  forgetWaitingDrops(): void {
    this.state.set({ ...this.state.get(), waiting: [] });
  }

  undo(): void {
    if (!this.canUndo) return;
    const state = this.state.get();
    if (state.position.over) takeBackPoint(state.id);
    this.#step(-this.#lastTurnLength());
  }

  redo(): void {
    if (this.canRedo) this.#step(this.botColor ? 2 : 1);
  }

  /** If that abandons a game under way, returns the function that brings it back. */
  nextGame(): (() => void) | undefined {
    const { id, game, undone, given, position } = this.state.get();
    const abandons = !position.over && (this.canUndo || this.canRedo);
    this.#show(fresh(this.options.start ?? { ...game, first: otherColor(game.first), moves: [] }));
    return abandons ? () => this.#show({ id, game, undone, given }) : undefined;
  }

  /** The moves back to the last one that a person made, or 0 if there is none. */
  #lastTurnLength(): number {
    const { game, given, position } = this.state.get();
    const botMovedLast = otherColor(position.toMove) === this.botColor;
    const length = botMovedLast ? 2 : 1;
    return game.moves.length - length >= given ? length : 0;
  }

  #step(count: number): void {
    const { id, game, undone, given } = this.state.get();
    const all = [...game.moves, ...undone];
    const cut = game.moves.length + count;
    this.#show({ id, given, game: { ...game, moves: all.slice(0, cut) }, undone: all.slice(cut) });
  }

  #play(column: number): void {
    const { id, game, undone, given } = this.state.get();
    const repeatsLastMove = undone.length === 1 && undone[0] === column;
    const moves = [...game.moves, column];
    this.#show({ id: repeatsLastMove ? id : newId(), game: { ...game, moves }, undone: [], given });
  }

  #show(saved: SavedGame): void {
    const now = position(rules, saved.game);
    writeRecord(this.#recordName, FORMAT, saved);
    if (now.over && this.series) {
      const { mode, level } = this.options;
      const result = now.winner ?? "draw";
      points.put(saved.id, { series: this.series, result });
      finishedGames.put(saved.id, {
        game: saved.game,
        mode,
        level: mode === "bot" ? level : null,
        result,
        finishedAt: Date.now(),
      });
    }
    this.state.set({ ...saved, position: now, waiting: [] });
  }
}
