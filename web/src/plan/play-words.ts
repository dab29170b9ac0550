/** What is said above the board while a plan is played out. */
import type { Cell, Plan, PlanStep, Position } from "dropfour";
import { capitalized, cellName, columnLetter } from "../game/words";
import { holds, type Role, unsafeCells } from "./parts";

export interface PlayWords {
  /** A few words. */
  readonly headline: string;
  /** A sentence or two. */
  readonly detail: string;
}

interface Moment {
  readonly plan: Plan;
  readonly role: Role;
  readonly position: Position;
  /** The step that was missed, or that gave the plan's latest move. */
  readonly step: PlanStep | null;
  readonly wrong: Cell | null;
  readonly misses: number;
  readonly showsSigns: boolean;
}

const ruleText = ({ rules }: Plan, rule: number): string => rules?.[rule]?.text ?? "";

/** The plan asked for `step` in `position`, and the user chose the `wrong` cell. */
export function missWords(plan: Plan, position: Position, step: PlanStep, wrong: Cell): PlayWords {
  const where = step.columns.map(columnLetter).join(" or ");
  if (step.step === "win") return { headline: "You missed a win", detail: `${where} makes four.` };
  if (step.step === "block") {
    return { headline: "You missed a block", detail: `They threaten four in ${where}.` };
  }
  if (step.rule === null) {
    return { headline: "That is not the first move", detail: `This plan starts in ${where}.` };
  }
  const isUnsafe = holds(unsafeCells(plan, position), wrong);
  const warning = isUnsafe ? `${cellName(wrong)} is right beneath their threat. ` : "";
  return {
    headline: `You missed rule ${step.rule + 1}`,
    detail: warning + ruleText(plan, step.rule),
  };
}

function sourceOf(plan: Plan, { step, rule }: PlanStep): string {
  if (rule !== null) return `Rule ${rule + 1}: ${ruleText(plan, rule)}`;
  if (step === "first_move") return "The plan's first move.";
  return step === "win" ? "It wins at once." : "A block comes before any rule.";
}

function endWords({ plan, role, position, misses }: Moment): PlayWords {
  const { winner } = position;
  if (role === "break") {
    const result = winner ? `${capitalized(winner)} wins at once.` : "It is a draw.";
    const hadATurn = position.game.moves.length > plan.game.moves.length + 1;
    const onward = hadATurn ? "Take back and try another way." : "You get no turn.";
    return { headline: "The plan held", detail: `${result} ${onward}` };
  }
  const bonus = winner && plan.goal === "draw" ? ", and even won" : "";
  return {
    headline: plan.goal === "win" ? "You won with the plan" : `You held the draw${bonus}`,
    detail: misses
      ? `With ${misses} ${misses === 1 ? "miss" : "misses"} on the way.`
      : "Every move followed it.",
  };
}

export function playWords(moment: Moment): PlayWords {
  const { plan, role, position, step, wrong } = moment;
  if (position.over) return endWords(moment);
  if (step && wrong) return missWords(plan, position, step, wrong);
  const { lastDrop, toMove, game } = position;
  const last = lastDrop && game.moves.length > plan.game.moves.length ? cellName(lastDrop) : null;
  if (role === "break") {
    return step
      ? { headline: `The plan took ${last}. Your move`, detail: sourceOf(plan, step) }
      : { headline: `${capitalized(toMove)} follows the plan…`, detail: "" };
  }
  if (step) return { headline: `${last} is right`, detail: sourceOf(plan, step) };
  const question = moment.showsSigns
    ? "Win, block, or take the smallest bright number."
    : "What does the plan say?";
  return last
    ? { headline: `They took ${last}. Your move`, detail: question }
    : { headline: "Your move", detail: "Make the plan's first move." };
}
