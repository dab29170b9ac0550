import type { Position } from "dropfour";
import { useLayoutEffect } from "preact/hooks";
import { fallTo, prefersReducedMotion } from "../board/fall";
import { runJob } from "../engine/client";
import { moveSeconds } from "../game/sizes";
import type { Table } from "../game/table";

const PAUSE_MILLISECONDS = 250;

/** The bot lets the user's disc land before it drops its own. */
function politeDelay({ lastDrop, game }: Position): Promise<void> {
  const falling = lastDrop && !prefersReducedMotion();
  const fall = falling ? fallTo(lastDrop.row, game.height).milliseconds : 0;
  return new Promise((resolve) => setTimeout(resolve, fall + PAUSE_MILLISECONDS));
}

/** Plays the bot's moves at a table. */
export function useBot(table: Table, position: Position): void {
  useLayoutEffect(() => {
    if (!table.isBotsTurn) return;
    const { game } = position;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const request = { game, seed, level: table.options.level, seconds: moveSeconds(game) };
    const thinking = new AbortController();
    const { signal } = thinking;
    void Promise.all([
      runJob("botMove", request, { signal, urgent: true }),
      politeDelay(position),
    ]).then(([choice]) => signal.aborted || table.dropForBot(position, choice.column));
    return () => thinking.abort();
  }, [table, position]);
}
