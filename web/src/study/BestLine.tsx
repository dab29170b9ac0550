import type { Position } from "dropfour";
import type { JSX } from "preact";
import { MoveList } from "../analyse/MoveList";
import type { RunningAnalysis } from "../analyse/useAnalysis";
import { useJob } from "../engine/useJob";
import { isStandard, searchSeconds } from "../game/sizes";
import type { Path } from "./tree";

interface Props {
  position: Position;
  /** Null if it is switched off. */
  analysis: RunningAnalysis | null;
  onFollow: (line: Path, shown: number) => void;
}

export function BestLine({ position, analysis, onFollow }: Props): JSX.Element {
  const { game, over } = position;
  // On a large board the position may be solved long before every column is.
  const isSolved = typeof analysis?.value?.position.score === "number";
  const hasLine = isStandard(game) ? analysis?.value?.complete : isSolved;
  const { value, done } = useJob(
    "bestLine",
    hasLine ? { game, seconds: searchSeconds(game) } : null,
  );
  const line = hasLine && value?.complete && { ...game, moves: [...game.moves, ...value.moves] };
  let absence = hasLine && !done ? "Working it out…" : "It shows once the position is solved.";
  if (over) absence = "The game is over.";
  else if (!analysis) absence = "Analysis is off.";

  return (
    <section class="card moves-card best-line">
      <h2 class="card-title">Best line</h2>
      {line ? (
        <MoveList
          label="Best line"
          game={line}
          from={game.moves.length}
          onChoose={(count) => onFollow(line.moves, count)}
        />
      ) : (
        <p>{absence}</p>
      )}
    </section>
  );
}
