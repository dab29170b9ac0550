import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface Question {
  readonly text: string;
  readonly answers?: Readonly<Record<string, () => void>>;
  /** Nothing waits for an answer, so the first does not stand out. */
  readonly isAside?: boolean;
}

/** A line of news, or a question with its answers. It is as tall as the tools that it replaces. */
export function Prompt({ text, answers = {}, isAside }: Question): JSX.Element {
  return (
    <div class="card prompt">
      <p role="alert">{text}</p>
      {Object.entries(answers).map(([label, run], index) => (
        <button
          key={label}
          type="button"
          class={index || isAside ? "button" : "button primary"}
          data-once
          onClick={run}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** The question before a resignation, while it is open, and the function that opens it. */
export function useResigning(
  round: number,
  resign: () => void,
): [Question | undefined, () => void] {
  const [askedIn, setAskedIn] = useState<number>();
  const close = (): void => setAskedIn(undefined);
  const confirm = (): void => {
    close();
    resign();
  };
  const question = { text: "Resign this game?", answers: { Resign: confirm, "Play on": close } };
  return [askedIn === round ? question : undefined, () => setAskedIn(round)];
}
