import { LEVELS, type Position, type Size } from "dropfour";
import { fallTo, prefersReducedMotion } from "../board/fall";
import { bookState } from "../engine/books";
import { runJob } from "../engine/client";
import { adaptedElo } from "../game/adaptive";
import type { Bot } from "../game/schemas";
import type { Seat, Turn } from "../game/seats";
import { isStandard, moveSeconds } from "../game/sizes";

const PAUSE_MILLISECONDS = 250;

/** The bot lets the user's disc land before it drops its own. */
function politeDelay({ lastDrop, game }: Position): Promise<void> {
  const falling = lastDrop && !prefersReducedMotion();
  const fall = falling ? fallTo(lastDrop.row, game.height).milliseconds : 0;
  return new Promise((resolve) => setTimeout(resolve, fall + PAUSE_MILLISECONDS));
}

/** Every tab that shows the game thinks, so they all must throw the same dice. */
const seedOf = ({ gameId, position }: Turn): number =>
  [...gameId, ...position.game.moves.join("")].reduce(
    (seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );

export const botSeat = (level: Bot): Seat => ({
  isLocal: false,
  name: "Bot",
  toMove: "The bot is thinking…",
  hasWon: "The bot wins",
  async choose(turn) {
    const { position, signal } = turn;
    const { game } = position;
    const request = { game, seed: seedOf(turn), seconds: moveSeconds(game) };
    const options = { signal, urgent: true };
    const [choice] = await Promise.all([
      level === "adaptive"
        ? runJob("ratedMove", { ...request, elo: adaptedElo.peek() }, options)
        : runJob("botMove", { ...request, level }, options),
      politeDelay(position),
    ]);
    return choice.column;
  },
});

const WITHOUT_BOOK = {
  coming: "The opening book is still on its way.",
  missing: "It has no opening book, so it may err.",
  here: undefined,
};

/** Why the perfect bot is slow, or not perfect, if it is. */
export const excuseOf = (level: Bot, size: Size): string | undefined =>
  level === LEVELS.at(-1) && isStandard(size) ? WITHOUT_BOOK[bookState.value] : undefined;
