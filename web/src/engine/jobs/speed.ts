import { analyze, botMove, type Engine, type Game, play, START, statistics } from "dropfour";
import type { Steps } from "./slices";

export interface Speed {
  readonly positions: number;
  readonly seconds: number;
}

/** Just past the opening book, where searches are longest. */
const DISCS = 13;
const SLICE = { seconds: 0.04 };

function casualOpening(engine: Engine): Game {
  let game = START;
  while (game.moves.length < DISCS) {
    const next = play(engine, game, botMove(engine, game, { level: 2 }).column);
    game = next.over ? START : next.game;
  }
  return game;
}

/** Searches fresh positions for `seconds`, and counts only its own time and work. */
export function* measureSpeed(engine: Engine, { seconds }: { seconds: number }): Steps<Speed> {
  let speed: Speed = { positions: 0, seconds: 0 };
  let game = casualOpening(engine);
  while (speed.seconds < seconds) {
    const [nodes, started] = [statistics(engine).nodes, performance.now()];
    const { complete } = analyze(engine, game, SLICE);
    speed = {
      seconds: speed.seconds + (performance.now() - started) / 1000,
      positions: speed.positions + statistics(engine).nodes - nodes,
    };
    if (complete) game = casualOpening(engine);
    yield speed;
  }
  return speed;
}
