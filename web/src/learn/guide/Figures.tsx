import { type Game, linesThrough, type Position, position as positionOf } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { lastDropInWords, standing } from "../../analyse/Status";
import { useAnalysis } from "../../analyse/useAnalysis";
import { Link } from "../../app/router";
import { Board } from "../../board/Board";
import { Diagram } from "../../board/Diagram";
import type { CellMark, Markings } from "../../board/Marks";
import { rules } from "../../engine/rules";
import { linkTo } from "../../game/links";
import { Stepper } from "../coach/Stepper";
import { afterDrop } from "../lines";
import { TryAgain } from "../practice/TryAgain";
import { type Exercise, useExercise } from "../practice/useExercise";
import { cellOf, type Figure, gameOf, wordsOf } from "./content";
import type { FigureProps } from "./figure-props";
import { PlanFigure } from "./PlanFigure";
import { useHasKeys } from "./useHasKeys";

/** Cells on at least this many lines stand out. */
const MANY_LINES = 10;

function lineCounts(game: Game): CellMark[] {
  return Array.from({ length: game.width * game.height }, (_, index) => {
    const cell = { column: index % game.width, row: Math.floor(index / game.width) };
    const count = linesThrough(rules, game, cell);
    return { cell, text: `${count}`, color: count >= MANY_LINES ? "gold" : undefined };
  });
}

/** The figure's own cells show until a disc is dropped. */
function markingsOf({ figure, start, pointed }: FigureProps, position: Position): Markings {
  const isAtStart = position.game.moves.length === start.moves.length;
  if (!isAtStart) return { marks: pointed };
  const crosses = wordsOf(figure.crossed).map(
    (name): CellMark => ({ cell: cellOf(name), shape: "cross" }),
  );
  return {
    dashed: wordsOf(figure.dashed).map(cellOf),
    outlines: wordsOf(figure.outlined).map((ends) => ({ cells: ends.split("-").map(cellOf) })),
    marks: [...(figure.shows === "lines" ? lineCounts(start) : []), ...crosses, ...pointed],
  };
}

function Caption(props: {
  position: Position;
  text: string;
  tone?: string;
  onReset?: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  const { position, onReset } = props;
  return (
    <figcaption>
      <p role="status" class={props.tone}>
        <span class="visually-hidden">{onReset && lastDropInWords(position)} </span>
        {props.text}
      </p>
      {props.children}
      <p class="figure-actions">
        <button type="button" class="text-button" aria-disabled={!onReset} onClick={onReset}>
          Start again
        </button>
        <Link to={linkTo(position.game)}>Analyse</Link>
      </p>
    </figcaption>
  );
}

function Still(props: FigureProps): JSX.Element {
  const { figure, start } = props;
  const position = positionOf(rules, start);
  const markings = markingsOf(props, position);
  const counts = figure.shows === "lines" ? lineCounts(start).map(({ text }) => text) : [];
  const label = counts.length ? `By row, from the bottom: ${counts.join(", ")}.` : "";
  return (
    <>
      <Diagram position={position} label={label} {...markings} />
      <figcaption>{figure.caption}</figcaption>
    </>
  );
}

function BothSides(props: FigureProps): JSX.Element {
  const { figure, start } = props;
  const [game, setGame] = useState(start);
  const position = useMemo(() => positionOf(rules, game), [game]);
  const analysis = useAnalysis(position, figure.shows === "verdicts");
  const isAtStart = game === start;
  return (
    <>
      <Board
        position={position}
        shortcuts={props.hasKeys}
        analysis={figure.shows === "verdicts" ? analysis : undefined}
        {...markingsOf(props, position)}
        onDrop={(column) => setGame((now) => afterDrop(now, column))}
      />
      <Caption
        position={position}
        text={
          isAtStart
            ? figure.caption
            : `${standing(position)}.${position.over ? "" : " You play both sides."}`
        }
        tone={position.winner === "red" ? "right" : undefined}
        onReset={isAtStart ? undefined : () => setGame(start)}
      />
    </>
  );
}

function feedbackOf(figure: Figure, { phase, found, position, refutation }: Exercise): string {
  if (refutation) return refutation.reason.text;
  if (phase === "solved") return position.winner ? "Well done: you win." : "That is right.";
  if (phase === "judging") return "Checking…";
  return found ? "You are still winning. Play on." : figure.caption;
}

function AgainstPerfectPlay(props: FigureProps): JSX.Element {
  const { figure, start } = props;
  const exercise = useExercise(start, figure.play === "one move" ? 1 : 0);
  const { phase, found, position, refutation } = exercise;
  const isAtStart = phase === "asking" && found === 0;
  const analysis = useAnalysis(position, figure.shows === "verdicts" && isAtStart);
  return (
    <>
      <Board
        position={position}
        hand="red"
        shortcuts={props.hasKeys}
        analysis={figure.shows === "verdicts" ? analysis : undefined}
        {...(refutation ? exercise.markings : markingsOf(props, position))}
        onDrop={exercise.drop}
      />
      <Caption
        position={position}
        text={feedbackOf(figure, exercise)}
        tone={{ solved: "right", failed: "wrong", asking: "", judging: "" }[phase]}
        onReset={isAtStart ? undefined : exercise.restart}
      >
        {refutation && <Stepper playout={refutation} />}
        {refutation && <TryAgain onClick={exercise.takeBack} />}
      </Caption>
    </>
  );
}

const KINDS = {
  still: Still,
  "both sides": BothSides,
  "one move": AgainstPerfectPlay,
  "to the end": AgainstPerfectPlay,
  "the plan": PlanFigure,
};

export function GuideFigure({
  figure,
  cell,
}: {
  figure: Figure;
  cell: string | null;
}): JSX.Element {
  const start = useMemo(() => gameOf(figure), [figure]);
  const Kind = KINDS[figure.play ?? "still"];
  const pointed: CellMark[] = cell ? [{ cell: cellOf(cell), shape: "ring", color: "gold" }] : [];
  const element = useRef<HTMLElement>(null);
  const hasKeys = useHasKeys(element);
  return (
    <figure ref={element} class="guide-figure">
      <Kind figure={figure} start={start} pointed={pointed} hasKeys={hasKeys} />
    </figure>
  );
}
