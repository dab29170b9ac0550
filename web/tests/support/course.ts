import type { Locator } from "@playwright/test";
import {
  createEngine,
  followCourse,
  type Game,
  position,
  START,
  setCourse,
} from "../../../bindings/js/src/index";
import { type App, expect } from "./app";

export const COURSE_FILE = /\/course-[^/]*\.tsv$/;

/** Each turn is its moves, its code, and for a single move the one reply that every level makes. */
export function courseText(turns: readonly (readonly [string, string, number?])[]): string {
  const odds = (reply: number): string =>
    Array(6)
      .fill([1, 2, 3, 4, 5, 6, 7].map((column) => (column === reply ? 100 : 0)))
      .join(" ");
  const lines = turns.map(([moves, code, reply]) => [moves, code, ...(reply ? [odds(reply)] : [])]);
  return `dropfour course 1\n${lines.map((line) => `${line.join("\t")}\n`).join("")}`;
}

const engine = await createEngine({ memoryMiB: 1 });

const discsIn = (game: Game): string[] =>
  position(engine, game).columns.flatMap(({ discs }, column) =>
    discs.map((color, row) => `${"ABCDEFG"[column]}${row + 1} ${color}`),
  );

const withMove = (game: Game, column: number): Game => ({
  ...game,
  moves: [...game.moves, column],
});
const digitsOf = ({ moves }: Game): string => moves.map((column) => column + 1).join("");

/** A player who knows a course by heart, and reads the board from the page. */
export class Pupil {
  readonly app: App;
  readonly heading: Locator;
  readonly rules: Locator;
  readonly today: Locator;
  #boards: Game[] = [];
  #game: Game = START;

  constructor(app: App) {
    this.app = app;
    this.heading = app.page.locator(".course-heading b");
    this.rules = app.page.getByRole("list", { name: "The plan" });
    this.today = app.page.getByRole("region", { name: "Today" });
  }

  /** The site has this course from its next load on. */
  async enrol(text: string): Promise<void> {
    await this.app.page.context().route(COURSE_FILE, (route) => route.fulfill({ body: text }));
    this.memorise(text);
  }

  memorise(text: string): void {
    this.#boards = setCourse(engine, text).flatMap(({ game }) => [
      game,
      { ...game, moves: game.moves.map((column) => 6 - column) },
    ]);
  }

  /** Waits for a card's board, or for the defence's reply, and returns its moves. */
  async look(): Promise<string> {
    await expect(async () => {
      const shown = await this.app.discs.evaluateAll((all) =>
        all.map(({ dataset }) => `${dataset.cell} ${dataset.color}`).sort(),
      );
      expect(await this.app.columns.count()).toBe(7);
      const { columns } = position(engine, this.#game);
      const replies = columns.flatMap(({ playable }, column) =>
        playable ? [withMove(this.#game, column)] : [],
      );
      const found = [this.#game, ...replies, ...this.#boards]
        .filter(({ moves }) => moves.length === shown.length && moves.length % 2 === 0)
        .find((game) => discsIn(game).join() === shown.join());
      expect(found, `${shown}`).toBeDefined();
      this.#game = found ?? START;
    }).toPass({ intervals: [50], timeout: 60_000 });
    return digitsOf(this.#game);
  }

  async playWrong(): Promise<void> {
    await this.look();
    const { columns } = followCourse(engine, this.#game);
    const wrong = position(engine, this.#game).columns.findIndex(
      ({ playable }, column) => playable && !columns.includes(column),
    );
    await this.app.type(`${wrong + 1}`);
  }

  /** True if that was the card's last move. */
  async playRight(): Promise<boolean> {
    await this.look();
    const { columns, plan } = followCourse(engine, this.#game);
    const [column = 0] = columns;
    await this.app.type(`${column + 1}`);
    this.#game = withMove(this.#game, column);
    return plan.rules === null || position(engine, this.#game).over;
  }

  /** Plays the card to its end, goes on, and returns its heading and the board that it began on. */
  async pass(): Promise<string> {
    const board = await this.look();
    const heading = await this.heading.textContent();
    while (!(await this.playRight()));
    await this.app.page.keyboard.press("n");
    return `${heading} ${board}`.trim();
  }

  async passAll(count: number): Promise<string[]> {
    const passed = [];
    while (passed.length < count) passed.push(await this.pass());
    return passed;
  }

  /** The data of each card's record, by the moves that it was taught with. */
  async records(): Promise<Record<string, unknown>> {
    const cards = Object.entries(await this.app.storage())
      .filter(([key]) => key.startsWith("dropfour.card."))
      .map(([, text]) => JSON.parse(text).data);
    return Object.fromEntries(cards.map((data) => [digitsOf(data) || "start", data]));
  }
}
