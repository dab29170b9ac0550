import {
  type Attempt,
  type FindingCode,
  type Game,
  type Position,
  position as positionOf,
  type Reason,
} from "dropfour";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { fallTo, prefersReducedMotion } from "../../board/fall";
import type { Markings } from "../../board/Marks";
import { runJob } from "../../engine/client";
import { rules } from "../../engine/rules";
import { type Playout, usePlayout } from "../coach/usePlayout";
import { continued, randomSeed } from "../lines";

interface State {
  /** Always with the player to move, or over. A move under judgement is not in it. */
  readonly game: Game;
  readonly phase: "asking" | "judging" | "failed" | "solved";
  /** The move under judgement. */
  readonly column: number;
  readonly found: number;
  readonly refutation: Reason | null;
}

export interface Exercise {
  readonly phase: State["phase"];
  /** The right moves so far. */
  readonly found: number;
  /** The start, with the right moves and their replies. */
  readonly game: Game;
  /** What the board shows. */
  readonly position: Position;
  readonly markings: Markings;
  /** Of the wrong move, while the phase is "failed". */
  readonly refutation: Playout | null;
  readonly drop: (column: number) => void;
  /** Takes back the wrong move. */
  readonly takeBack: () => void;
  readonly restart: () => void;
}

const PAUSE_MILLISECONDS = 200;
/** A refutation plays itself as far as its point, if that comes soon. */
const MOST_AUTOMATIC_STEPS = 8;

/** `game` is `start`, or comes from it by right moves and their replies. */
const asking = (start: Game, game: Game): State => ({
  game,
  phase: "asking",
  column: 0,
  found: (game.moves.length - start.moves.length) / 2,
  refutation: null,
});

function judged(state: State, { state: outcome, reply, refutation }: Attempt): State {
  if (outcome === "failed") return { ...state, phase: "failed", refutation };
  return {
    ...state,
    game: continued(state.game, state.column, ...(reply === null ? [] : [reply])),
    phase: outcome === "solved" ? "solved" : "asking",
    found: state.found + 1,
  };
}

function landing({ game, lastDrop }: Position): Promise<void> {
  const falls = lastDrop && !prefersReducedMotion();
  const wait = falls ? fallTo(lastDrop.row, game.height).milliseconds + PAUSE_MILLISECONDS : 0;
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/**
 * To keep the win or the draw for so many moves, or with 0 to the end of the game; or to do better
 * than a move with this finding, until the point is shown.
 */
export type Task = number | FindingCode;

function judge(task: Task, { game, column, found }: State, signal: AbortSignal) {
  const [move, options] = [
    { game, column, seed: randomSeed() },
    { signal, urgent: true },
  ];
  return typeof task === "number"
    ? runJob("judgeAttempt", { ...move, movesLeft: task && task - found }, options)
    : runJob("judgeRetry", { ...move, finding: task, found }, options);
}

/** The side to move in `start` has a task, against perfect replies, and has got to `reached`. */
export function useExercise(start: Game, task: Task, reached = start): Exercise {
  const [state, setState] = useState(() => asking(start, reached));
  const { game, phase, column, found } = state;
  const position = useMemo(
    () => positionOf(rules, phase === "judging" ? continued(game, column) : game),
    [state],
  );
  const point = state.refutation?.point ?? 0;
  const until = point > MOST_AUTOMATIC_STEPS ? 2 : Math.max(point, 2);
  const refutation = usePlayout(game, state.refutation, { from: 1, until });

  useLayoutEffect(() => {
    if (phase !== "judging") return;
    const judging = new AbortController();
    const { signal } = judging;
    void Promise.all([judge(task, state, signal), landing(position)]).then(
      ([{ attempt }]) => attempt && !signal.aborted && setState(judged(state, attempt)),
    );
    return () => judging.abort();
  }, [state]);

  return {
    phase,
    found,
    game,
    position: refutation?.position ?? position,
    markings: refutation?.markings ?? {},
    refutation,
    drop: (chosen) =>
      setState((now) =>
        now.phase === "asking" && positionOf(rules, now.game).columns[chosen]?.playable
          ? { ...now, phase: "judging", column: chosen }
          : now,
      ),
    takeBack: () =>
      setState((now) =>
        now.phase === "failed" ? { ...now, phase: "asking", refutation: null } : now,
      ),
    restart: () => setState(asking(start, start)),
  };
}
