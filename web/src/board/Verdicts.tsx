import type { Analysis, ColumnAnalysis, VerdictCode } from "dropfour";
import type { JSX } from "preact";
import "./verdicts.css";

export interface LiveAnalysis {
  /** Undefined until the first answer for this position. */
  readonly value?: Analysis;
  /** The search has ended, though perhaps with verdicts still open. */
  readonly done: boolean;
}

interface Look {
  readonly kind: string;
  readonly word: string;
  /** Stands for the word under a narrow column. */
  readonly sign: string;
  readonly detail?: string;
}

const UNPROVEN: Look = { kind: "unknown", word: "?", sign: "?" };
const FULL: Look = { kind: "full", word: "Full", sign: "–" };

const LOOKS: Record<VerdictCode, Look> = {
  win: { kind: "win", word: "Win", sign: "W" },
  draw: { kind: "draw", word: "Safe", sign: "D", detail: "draw" },
  at_least_draw: { kind: "draw", word: "Safe", sign: "D+", detail: "draw+" },
  trap: { kind: "loss", word: "Trap", sign: "L", detail: "loss" },
  loss: { kind: "loss", word: "Loss", sign: "L" },
  best_defence: { kind: "defence", word: "Loss", sign: "L" },
  no_loss_within: UNPROVEN,
  working: UNPROVEN,
  full: FULL,
  game_over: FULL,
};

/** Where the best move loses at once they all do, and none deserves the name. */
const losesAtOnce = ({ verdict }: ColumnAnalysis): boolean =>
  verdict?.outcome === "loss" && verdict.distance === 1;

const isWorking = ({ code }: ColumnAnalysis, done: boolean): boolean => code === "working" && !done;

/** "win in 21, best", as it follows "Column D, " in the button's name. */
export function spokenVerdict({ value, done }: LiveAnalysis, index: number): string {
  const column = value?.columns[index];
  if (!column || column.code === "working") return done ? "not proven" : "working";
  const text = column.text.toLowerCase();
  if (column.code === "no_loss_within") return `not proven, ${text}`;
  if (column.code === "best_defence") return losesAtOnce(column) ? "loss in 1" : text;
  return column.best ? `${text}, best` : text;
}

/** Two wordings, of which the style sheet shows the one that fits. */
const WordOrSign = ({ word, sign }: Pick<Look, "word" | "sign">): JSX.Element => (
  <b data-sign={sign}>
    <span class="as-words">{word}</span>
  </b>
);

function Chip({ column, done }: { column?: ColumnAnalysis; done: boolean }): JSX.Element {
  if (!column || isWorking(column, done)) return <div class="verdict working" />;
  const { code, verdict, best } = column;
  const look = LOOKS[losesAtOnce(column) && best ? "loss" : code];
  const ends = verdict?.outcome === "win" || verdict?.outcome === "loss";
  return (
    <div class={`verdict ${look.kind} ${ends && verdict.distance === 1 ? "immediate" : ""}`}>
      {best && !losesAtOnce(column) && (
        <span class="verdict-badge">
          <WordOrSign word="Best" sign="★" />
        </span>
      )}
      <WordOrSign {...look} />
      <span>
        {look.detail && <span class={`as-words ${ends ? "spare" : ""}`}>{look.detail} </span>}
        {ends && (
          <span class="verdict-distance">
            <span class="as-words">in {verdict.score === null && "≤"}</span>
            {verdict.distance}
          </span>
        )}
      </span>
    </div>
  );
}

/** `open` holds the columns whose outcome is not proven. */
function Key({ open }: { open: readonly ColumnAnalysis[] }): JSX.Element {
  const safeFor = Math.min(...open.map(({ verdict }) => verdict?.safeFor ?? 0));
  return (
    <div class="verdict-key">
      <p class="as-signs">
        <b>W</b>in · <b>D</b>raw · <b>L</b>oss{open.length > 0 && " · ? not proven"}
      </p>
      {open.length > 0 && (
        <p class="as-words">
          <b>?</b> Not proven: may still lose{safeFor > 1 && `, after ${safeFor} moves`}
        </p>
      )}
    </div>
  );
}

/** For the eye only: the column buttons' names say the same. */
export function Verdicts(props: { analysis: LiveAnalysis; width: number }): JSX.Element {
  const { value, done } = props.analysis;
  const open = (value?.columns ?? []).filter(
    (column) => LOOKS[column.code] === UNPROVEN && !isWorking(column, done),
  );
  return (
    <div class={open.length ? "verdicts has-open" : "verdicts"} aria-hidden="true">
      <div class="verdict-row">
        {Array.from({ length: props.width }, (_, index) => (
          <Chip key={index} column={value?.columns[index]} done={done} />
        ))}
      </div>
      <Key open={open} />
    </div>
  );
}
