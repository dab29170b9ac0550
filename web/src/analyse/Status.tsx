import type { Position } from "dropfour";
import type { JSX } from "preact";
import { capitalized, cellName, otherColor } from "../game/words";
import { DiscIcon } from "../ui/controls";
import type { RunningAnalysis } from "./useAnalysis";
import "./status.css";

/** One sentence on who wins with best play, as far as that is proven. */
export function forecast({ toMove }: Position, { value, done }: RunningAnalysis): string {
  const verdict = value?.position;
  if (!verdict) return "";
  const { outcome, distance, score, lower, upper } = verdict;
  if (outcome === "draw") return "With best play it is a draw.";
  if (outcome !== "unknown") {
    const winner = outcome === "win" ? toMove : otherColor(toMove);
    return `With best play ${winner} wins in ${score === null ? "at most " : ""}${distance}.`;
  }
  if (lower === 0 || upper === 0) {
    return `${capitalized(lower === 0 ? toMove : otherColor(toMove))} has at least a draw.`;
  }
  return done ? "Who wins is still open." : "Who wins is open so far. Searching…";
}

export function standing({ over, winner, toMove }: Position): string {
  if (!over) return `${capitalized(toMove)} to move`;
  return winner ? `${capitalized(winner)} wins` : "A draw";
}

export function lastDropInWords({ lastDrop, toMove, lines }: Position): string {
  if (!lastDrop) return "";
  const fours = lines.map((line) => `, completing ${line.map(cellName).join(" ")}`).join("");
  return `${capitalized(otherColor(toMove))} played ${cellName(lastDrop)}${fours}.`;
}

interface Props {
  position: Position;
  analysis: RunningAnalysis | null;
  /** Default: whose move it is, or the result. */
  headline?: string;
  /** The headline is about neither, so no disc stands beside it. */
  neutral?: boolean;
  /** Takes the forecast's place, and is read out. */
  remark?: string;
}

export function Status({ position, analysis, headline, neutral, remark }: Props): JSX.Element {
  const color = position.over ? position.winner : position.toMove;
  const order = analysis?.stop ?? analysis?.searchOn;
  return (
    <>
      <p class="status-headline" role="status">
        <span class="visually-hidden">{lastDropInWords(position)} </span>
        <span class="status-turn">
          {color && !neutral && <DiscIcon color={color} />} {headline ?? standing(position)}
        </span>
        {remark && <span class="visually-hidden">. {remark}</span>}
      </p>
      <p class="status-detail">
        <span>{remark ?? (analysis && forecast(position, analysis))}</span>{" "}
        {!remark && order && (
          <button type="button" class="text-button" data-once onClick={order}>
            {analysis?.stop ? "Stop" : "Search on"}
          </button>
        )}
      </p>
    </>
  );
}
