import type { Cell, Position } from "dropfour";
import { useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { moveSeconds } from "../game/sizes";
import { cellName } from "../game/words";

export interface Hint {
  readonly ask: () => void;
  readonly busy: boolean;
  readonly cell?: Cell;
  readonly remark?: string;
}

/** A hint lasts until the position changes. */
export function useHint(position: Position): Hint {
  // The limit is kept, or the book's arrival would start the job again and blank the hint.
  const [question, setQuestion] = useState<{ position: Position; seconds: number | undefined }>();
  const { game, columns } = position;
  const asked = question?.position === position;
  const request = asked ? { game, seconds: question.seconds } : null;
  const { value, done } = useJob("hint", request, { urgent: true });
  const ask = (): void => setQuestion({ position, seconds: moveSeconds(game) });
  if (!asked || !done || !value) return { ask, busy: asked && !done };

  const cell = { column: value.column, row: columns[value.column]?.discs.length ?? 0 };
  const verdict = value.proven ? "is best" : "looks sound, but is not proven best";
  return { ask, busy: false, cell, remark: `Hint: ${cellName(cell)} ${verdict}.` };
}
