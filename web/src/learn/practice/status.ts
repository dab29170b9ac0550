/** What an exercise says above its board. */
import type { Outcome } from "dropfour";
import { counted } from "../words";
import type { Exercise, Task } from "./useExercise";

const AIMS = { win: "win", draw: "draw", loss: "hold out", unknown: "play" };

function demandOf(task: Task, goal: Outcome, found: number): string {
  if (task === 0) return goal === "win" ? "Play on until you win." : "Hold the draw to the end.";
  if (task === "misses_short_win" || task === "shows_win") return "Find the quickest win.";
  if (goal === "loss") return "Find a defence that lasts longer.";
  if (typeof task !== "number" || task === 1) return `Find the move that keeps the ${goal}.`;
  return `Keep the ${goal}: ${counted(task - found, "move")} to find.`;
}

function failureOf(outcome: Outcome, goal: Outcome): string {
  if (outcome === "win") return "That wins, but slowly";
  if (outcome === "draw") return "That move only draws";
  return goal === "loss" ? "That move loses too soon" : "That move loses";
}

function successOf(goal: Outcome, isOver: boolean): string {
  if (goal === "loss") return "It is still lost, but your opponent has to prove it.";
  if (isOver) return goal === "win" ? "You win." : "You held the draw.";
  return `With best play ${goal === "win" ? "you win" : "it is a draw"} from here.`;
}

export function statusOf(
  { task, goal }: { task: Task; goal: Outcome },
  { phase, found, refutation, position }: Exercise,
  side: string,
): [headline: string, detail: string] {
  if (refutation) return [failureOf(refutation.reason.outcome, goal), "See why, then try again."];
  if (phase === "solved") return ["Solved!", successOf(goal, position.over)];
  const demand = demandOf(task, goal, found);
  if (phase === "judging") return ["Checking…", demand];
  return [found ? "Right. Keep going" : `${side} to move and ${AIMS[goal]}`, demand];
}
