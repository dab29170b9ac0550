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
import { Solution, useSolution } from "./Solution";
import { statusOf } from "./status";
import { TryAgain } from "./TryAgain";
import { type Task, useExercise } from "./useExercise";
import "../coach/coach.css";
import "../learn.css";

interface Props {
  title: string;
  /** Names the exercise, above the board. */
  top: ComponentChildren;
  /** Give the view a new `key` with each. */
  start: Game;
  goal: Outcome;
  task: Task;
  /** How far the player had got before the page was opened. Default: the start. */
  reached?: Game;
  /** Sets the scene, until there is a result to show. */
  brief: ComponentChildren;
  next: { readonly label: string; readonly to: string };
  /** The link to a game against the bot from where the exercise ended. */
  playOn?: (game: Game) => string;
  /** With the game so far, whenever the player is asked for a move. */
  onAsked?: (game: Game) => void;
  onSolved?: () => void;
  /** After each wrong move and each hint. */
  onHelped?: () => void;
  children?: ComponentChildren;
}

/** A whole page for a puzzle, a retry or a drill. */
export function ExerciseView(props: Props): JSX.Element {
  const { start, next, onSolved, onHelped } = props;
  const exercise = useExercise(start, props.task, props.reached);
  const { phase, game, refutation, takeBack, restart } = exercise;
  const solution = useSolution(start, phase === "solved" ? game : null);
  const { position, markings } = solution?.playout ?? exercise;
  const playout = refutation ?? solution?.playout;
  const hand = useMemo(() => positionOf(rules, start).toMove, [start]);
  const hint = useHint(position);
  useLayoutEffect(() => {
    if (phase === "asking") props.onAsked?.(game);
    if (phase === "solved") onSolved?.();
    if (phase === "failed") onHelped?.();
  }, [phase, game]);

  const askHint = (): void => {
    onHelped?.();
    hint.ask();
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

  const [headline, detail] = statusOf(props, exercise, capitalized(hand));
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
          <p class="status-detail">{hint.remark ?? detail}</p>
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
        {phase === "solved" && (
          <div class="exercise-onward">
            <Link to={next.to} class="button primary">
              {next.label}
            </Link>
            {props.playOn && !exercise.position.over && (
              <Link to={props.playOn(game)} class="button">
                Play on
              </Link>
            )}
          </div>
        )}
        <div aria-live="polite">
          {refutation && <p class="reason loss">{refutation.reason.text}</p>}
          {solution && <Solution solution={solution} />}
          {!refutation && phase !== "solved" && <p>{props.brief}</p>}
        </div>
        {refutation && <Stepper playout={refutation} />}
        {refutation && <TryAgain onClick={takeBack} />}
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
