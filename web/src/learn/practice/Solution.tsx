import type { Game } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MoveList } from "../../analyse/MoveList";
import { Link } from "../../app/router";
import { linkTo } from "../../game/links";
import { Stepper } from "../coach/Stepper";
import { type Playout, usePlayout } from "../coach/usePlayout";
import { type PendingReason, useReason } from "../coach/useReason";
import { upTo } from "../lines";

/** The moves of a solved exercise, one of them with its reason. */
export interface ExplainedSolution extends PendingReason {
  readonly played: Game;
  /** How many of the moves were there at the start. */
  readonly given: number;
  /** The number of the move that the user chose. Until then the first is explained. */
  readonly chosen?: number;
  /** Of the chosen move. */
  readonly playout: Playout | null;
  readonly choose: (number: number) => void;
}

/** `played` is null until the exercise is solved. */
export function useSolution(start: Game, played: Game | null): ExplainedSolution | null {
  const given = start.moves.length;
  const [choice, setChoice] = useState<{ played: Game; number: number }>();
  const chosen = choice?.played === played ? choice.number : undefined;
  const index = chosen ? chosen - 1 : given;
  const before = useMemo(() => upTo(played ?? start, index), [start, played, index]);
  const { reason, text } = useReason(before, played?.moves[index] ?? null);
  const playout = usePlayout(before, chosen ? reason : null, { from: 1 });
  if (!played) return null;
  const choose = (number: number): void => setChoice({ played, number });
  return { played, given, chosen, reason, text, playout, choose };
}

export function Solution({ solution }: { solution: ExplainedSolution }): JSX.Element {
  const { played, given, chosen, reason, text, playout, choose } = solution;
  return (
    <div class="solution">
      <p class="muted">Choose any move to see why.</p>
      <MoveList label="Solution" game={played} from={given} shown={chosen} onChoose={choose} />
      <p class={`reason ${reason?.outcome ?? ""}`}>
        {text} <Link to={linkTo(played, { move: given })}>Analyse it</Link>
      </p>
      {playout && playout.reason.play.length > 1 && <Stepper playout={playout} />}
    </div>
  );
}
