import {
  type Cell,
  type Color,
  followPlan,
  type Game,
  type Plan,
  type PlanStep,
  type Position,
  planDefence,
  position as positionOf,
} from "dropfour";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fallTo, prefersReducedMotion } from "../board/fall";
import type { Markings } from "../board/Marks";
import { rules } from "../engine/rules";
import { otherColor } from "../game/words";
import { landingCell, type Part, partOf, type Role } from "./parts";
import { type PlayWords, playWords } from "./play-words";

/** After "missed" the player is still to move: the wrong disc is not dropped. */
export type Phase = "yours" | "theirs" | "missed" | "over";

export interface PlanPlay extends PlayWords {
  readonly position: Position;
  /** The columns played since the plan's board. */
  readonly moves: readonly number[];
  /** The user's colour. */
  readonly player: Color;
  readonly phase: Phase;
  /** The sentence that was missed, or that gave the plan's latest move. */
  readonly lit: Part | null;
  /** After a miss, the wrong cell and the right ones. Else the rule's number on the plan's disc. */
  readonly markings: Markings;
  /** A follower has passed when the phase is "over" and there were none. */
  readonly misses: number;
  readonly drop: (column: number) => void;
  /** Goes back to before the user's latest move, or clears a miss. Absent if there is neither. */
  readonly takeBack?: () => void;
  /** Starts again, against another defence. */
  readonly restart: () => void;
}

interface Options {
  readonly role: Role;
  readonly seed: number;
  /** Whether the diagram is on the board. */
  readonly showsSigns?: boolean;
  /** Where to go on from. */
  readonly from?: Pick<State, "moves" | "misses">;
}

interface State {
  readonly moves: readonly number[];
  readonly missed: number | null;
  readonly misses: number;
  readonly round: number;
}

const FRESH = { moves: [], missed: null, misses: 0 };
const PAUSE_MILLISECONDS = 300;

const gameAfter = ({ game }: Plan, moves: readonly number[]): Game => ({
  ...game,
  moves: [...game.moves, ...moves],
});

/** The plan moves first, and so after any even number of moves. */
const isUsersTurn = (role: Role, { moves }: State): boolean =>
  moves.length % 2 === (role === "follow" ? 0 : 1);

/** What the plan asks for now if that was missed, and otherwise what gave its latest move. */
function stepInView(plan: Plan, { moves, missed }: State): PlanStep | null {
  const latest = missed === null ? 2 * Math.floor((moves.length - 1) / 2) : moves.length;
  return latest < 0 ? null : followPlan(rules, plan, gameAfter(plan, moves.slice(0, latest)));
}

function replyOf(plan: Plan, role: Role, game: Game, seed: number): number | null {
  if (role === "follow") return planDefence(rules, plan, game, seed);
  const { columns } = followPlan(rules, plan, game);
  return columns[(seed + game.moves.length) % columns.length] ?? null;
}

/** Up to the first move that is impossible, or that the plan would not have made. */
function soundPartOf(plan: Plan, moves: readonly number[]): readonly number[] {
  const end = moves.findIndex((column, count) => {
    const game = gameAfter(plan, moves.slice(0, count));
    if (!positionOf(rules, game).columns[column]?.playable) return true;
    return count % 2 === 0 && !followPlan(rules, plan, game).columns.includes(column);
  });
  return end < 0 ? moves : moves.slice(0, end);
}

function afterDrop(plan: Plan, role: Role, state: State, column: number): State {
  const game = gameAfter(plan, state.moves);
  if (!isUsersTurn(role, state) || !positionOf(rules, game).columns[column]?.playable) return state;
  if (role === "break" || followPlan(rules, plan, game).columns.includes(column)) {
    return { ...state, moves: [...state.moves, column], missed: null };
  }
  return { ...state, missed: column, misses: state.misses + (state.missed === null ? 1 : 0) };
}

function takenBack(role: Role, state: State): State | null {
  if (state.missed !== null) return { ...state, missed: null };
  const count = state.moves.length - (isUsersTurn(role, state) ? 2 : 1);
  return count < 0 ? null : { ...state, moves: state.moves.slice(0, count) };
}

function markingsOf(position: Position, { columns, rule }: PlanStep, wrong: Cell | null): Markings {
  if (wrong) {
    const dashed = columns.map((column) => landingCell(position, column));
    return { dashed, marks: [{ cell: wrong, shape: "cross" }] };
  }
  const { lastDrop, over } = position;
  if (rule === null || !lastDrop || over) return {};
  return { marks: [{ cell: lastDrop, shape: "dot", text: `${rule + 1}` }] };
}

/** Plays out a plan that has rules. Give the component a new `key` with each plan and role. */
export function usePlanPlay(plan: Plan, options: Options): PlanPlay {
  const { role, seed, showsSigns = true, from = FRESH } = options;
  const [state, setState] = useState<State>(() => ({
    moves: soundPartOf(plan, from.moves),
    missed: null,
    misses: from.misses,
    round: 0,
  }));
  const { moves, missed, misses, round } = state;
  const position = useMemo(() => positionOf(rules, gameAfter(plan, moves)), [moves]);
  const asked: Phase = missed === null ? "yours" : "missed";
  const phase = position.over ? "over" : isUsersTurn(role, state) ? asked : "theirs";

  useEffect(() => {
    if (phase !== "theirs") return;
    const { game, lastDrop } = position;
    const falls = lastDrop && moves.length > 0 && !prefersReducedMotion();
    const wait = PAUSE_MILLISECONDS + (falls ? fallTo(lastDrop.row, game.height).milliseconds : 0);
    const timer = setTimeout(() => {
      const reply = replyOf(plan, role, game, seed + round);
      if (reply === null) return;
      setState((now) => (now.moves === moves ? { ...now, moves: [...moves, reply] } : now));
    }, wait);
    return () => clearTimeout(timer);
  }, [moves, round]);

  const step = useMemo(() => stepInView(plan, state), [state]);
  // A follower is told a rule with the move that it gave, and not while the next is asked for.
  const isTold = role === "break" ? phase !== "theirs" : phase !== "yours";
  const told = isTold && (phase !== "over" || position.winner) ? step : null;
  const wrong = missed === null ? null : landingCell(position, missed);
  const earlier = takenBack(role, state);
  return {
    ...playWords({ plan, role, position, step: told, wrong, misses, showsSigns }),
    position,
    moves,
    player: role === "follow" ? plan.player : otherColor(plan.player),
    phase,
    lit: told && partOf(told),
    markings: told ? markingsOf(position, told, wrong) : {},
    misses,
    drop: (column) => setState((now) => afterDrop(plan, role, now, column)),
    takeBack: earlier ? () => setState(earlier) : undefined,
    restart: () => setState({ ...FRESH, round: round + 1 }),
  };
}
