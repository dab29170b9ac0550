import { type Game, type Outcome, position as positionOf } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lastDropInWords } from "../../analyse/Status";
import { useHint } from "../../analyse/useHint";
import { Link, navigate } from "../../app/router";
import { Board } from "../../board/Board";
import { rules } from "../../engine/rules";
import { capitalized } from "../../game/words";
import { BoardLayout } from "../../ui/BoardLayout";
import { DiscIcon, Tool } from "../../ui/controls";
import { useKeys } from "../../ui/useKeys";
import { Stepper } from "../coach/Stepper";
import { counted } from "../words";
import { Solution, useSolution } from "./Solution";
import { type Exercise, useExercise } from "./useExercise";
import "../coach/coach.css";
import "../learn.css";

interface Props {
  title: string;
  /** Names the exercise, above the board. */
  top: ComponentChildren;
  /** Give the view a new `key` with each. */
  start: Game;
  goal: Outcome;
  /** The moves to find, or 0 to play to the end. */
  length: number;
  /** Sets the scene, until there is a result to show. */
  brief: ComponentChildren;
  next: { readonly label: string; readonly to: string };
  onSolved?: () => void;
  /** After each wrong move and each hint. */
  onHelped?: () => void;
  children?: ComponentChildren;
}

function taskOf({ goal, length }: Props, found: number): string {
  if (length === 0) return goal === "win" ? "Play on until you win." : "Hold the draw to the end.";
  const aim = goal === "win" ? "win" : "draw";
  if (length === 1) return `Find the move that keeps the ${aim}.`;
  return `Keep the ${aim}: ${counted(length - found, "move")} to find.`;
}

function statusOf(props: Props, exercise: Exercise, side: string): [string, string] {
  const { phase, found, refutation, position } = exercise;
  const isWin = props.goal === "win";
  if (refutation) {
    const result = refutation.reason.outcome === "draw" ? "only draws" : "loses";
    return [`That move ${result}`, "See why, then try again."];
  }
  if (phase === "solved") {
    if (position.over) return ["Solved!", isWin ? "You win." : "You held the draw."];
    return ["Solved!", `With best play ${isWin ? "you win" : "it is a draw"} from here.`];
  }
  const opening = `${side} to move and ${isWin ? "win" : "draw"}`;
  if (phase === "judging") return ["Checking…", taskOf(props, found)];
  return [found ? "Right. Keep going" : opening, taskOf(props, found)];
}

/** A whole page for a puzzle, a retry or a drill. */
export function ExerciseView(props: Props): JSX.Element {
  const { start, next, onSolved, onHelped } = props;
  const exercise = useExercise(start, props.length);
  const { phase, refutation, takeBack, restart } = exercise;
  const solution = useSolution(start, phase === "solved" ? exercise.position.game : null);
  const { position, markings } = solution?.playout ?? exercise;
  const playout = refutation ?? solution?.playout;
  const hand = useMemo(() => positionOf(rules, start).toMove, [start]);
  const hint = useHint(position);
  useLayoutEffect(() => {
    if (phase === "solved") onSolved?.();
    if (phase === "failed") onHelped?.();
  }, [phase]);

  const askHint = (): void => {
    onHelped?.();
    hint.ask();
  };
  // The button is about to go, so a keyboard's focus moves on to the board.
  const tryAgain = (event: MouseEvent): void => {
    takeBack();
    const columns = document.querySelectorAll<HTMLElement>(".board-columns button");
    if (event.detail === 0) columns[Math.floor(start.width / 2)]?.focus();
  };
  useKeys({
    u: takeBack,
    "ctrl+z": takeBack,
    r: restart,
    n: () => navigate(next.to),
    "?": phase === "asking" ? askHint : undefined,
    arrowup: playout ? () => playout.stepTo(playout.step - 1) : undefined,
    arrowdown: playout ? () => playout.stepTo(playout.step + 1) : undefined,
  });

  const [headline, task] = statusOf(props, exercise, capitalized(hand));
  return (
    <BoardLayout
      title={props.title}
      top={<p class="learn-heading">{props.top}</p>}
      status={
        <>
          <p class="status-headline" role="status">
            <span class="visually-hidden">{lastDropInWords(position)} </span>
            <span class="status-turn">
              <DiscIcon color={hand} /> {headline}
            </span>
            {hint.remark && <span class="visually-hidden">. {hint.remark}</span>}
          </p>
          <p class="status-detail">{hint.remark ?? task}</p>
        </>
      }
      board={
        <Board
          position={position}
          hand={hand}
          dashed={hint.cell && [hint.cell]}
          {...markings}
          onDrop={exercise.drop}
        />
      }
    >
      <section class={`card learn-card exercise-card ${phase}`} aria-label="Coach">
        <div aria-live="polite">
          {refutation && <p class="reason loss">{refutation.reason.text}</p>}
          {solution && <Solution solution={solution} />}
          {!refutation && phase !== "solved" && <p>{props.brief}</p>}
        </div>
        {refutation && <Stepper playout={refutation} />}
        {refutation && (
          <button type="button" class="button primary" title="Try again (U)" onClick={tryAgain}>
            Try again
          </button>
        )}
        {phase === "solved" && (
          <Link to={next.to} class="button primary">
            {next.label}
          </Link>
        )}
      </section>
      <div class="tools stepping learn-tools">
        <Tool
          icon="hint"
          label="Hint"
          shortcut="?"
          disabled={phase !== "asking"}
          busy={hint.busy}
          onClick={askHint}
        />
        <Tool
          icon="undo"
          label="Take back"
          shortcut="U"
          disabled={!refutation}
          onClick={takeBack}
        />
        <Tool icon="reset" label="Restart" shortcut="R" onClick={restart} />
        <Tool
          icon="forward"
          label={solution ? "Next" : "Skip"}
          shortcut="N"
          onClick={() => navigate(next.to)}
        />
      </div>
      {props.children}
    </BoardLayout>
  );
}
