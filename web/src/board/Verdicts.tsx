import type { Analysis, ColumnAnalysis } from "dropfour";
import type { JSX } from "preact";
import "./verdicts.css";

export interface LiveAnalysis {
  /** Undefined until the first answer for this position. */
  readonly value?: Analysis;
  /** The search has ended, though perhaps with verdicts still open. */
  readonly done: boolean;
}

const WORKING = "Working";

/** The engine's wording, except that a search which has ended is no longer working. */
function textOf(column: ColumnAnalysis | undefined, done: boolean): string {
  const text = column?.text ?? WORKING;
  return text === WORKING && done ? "Open" : text;
}

/** "win in 21, best", as it follows "Column D, " in the button's name. */
export function spokenVerdict({ value, done }: LiveAnalysis, index: number): string {
  const column = value?.columns[index];
  const text = textOf(column, done).toLowerCase();
  return column?.best && !text.startsWith("best") ? `${text}, best` : text;
}

/** Breaks a verdict into a word or two and the rest, to fit under a column. */
function split(text: string): [head: string, detail: string] {
  const [, head = text, detail = ""] =
    /^(Best defence|No loss|At least|\w+):? (.*)$/.exec(text) ?? [];
  return [head, detail.replace("at most ", "≤").replace(/ (?=≤?\d|draw)/, "\u00a0")];
}

/** Under a narrow column "within 8 moves" becomes "in 8". */
function shortenable(detail: string): (string | JSX.Element)[] {
  return detail.split(/(^with| moves$)/).map((part, index) =>
    index % 2 ? (
      <span key={part} class="verdict-extra">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

function Chip({ column, done }: { column?: ColumnAnalysis; done: boolean }): JSX.Element {
  const text = textOf(column, done);
  if (text === WORKING) return <div class="verdict working" />;
  const [head, detail] = split(text);
  const verdict = column?.verdict;
  const defends = head === "Best defence";
  const kind = defends ? "defence" : (verdict?.outcome ?? "full");
  return (
    <div class={`verdict ${kind} ${verdict?.distance === 1 ? "immediate" : ""}`}>
      {column?.best && <span class="verdict-badge">Best</span>}
      <b>{defends ? "defence" : head}</b>
      <span class="verdict-detail">{shortenable(detail)}</span>
    </div>
  );
}

/** For the eye only: the column buttons' names say the same. */
export function Verdicts(props: { analysis: LiveAnalysis; width: number }): JSX.Element {
  const { value, done } = props.analysis;
  return (
    <div class="verdicts" aria-hidden="true">
      {Array.from({ length: props.width }, (_, index) => (
        <Chip key={index} column={value?.columns[index]} done={done} />
      ))}
    </div>
  );
}
