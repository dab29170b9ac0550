import { position as positionOf, read, START } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { standing } from "../../analyse/Status";
import { useAnalysis } from "../../analyse/useAnalysis";
import { Link } from "../../app/router";
import { Board } from "../../board/Board";
import { fallTo, MILLISECONDS_FOR_ONE_CELL, RELEASE_CELLS } from "../../board/fall";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { afterDrop, upTo } from "../lines";
import { LEARN } from "../links";
import { FourTests, ThreeOperations, TwoNumbers } from "./Arithmetic";
import "../learn.css";
import "./how.css";

/** Red is about to complete a diagonal in column F. */
const EXAMPLE = "444344335635565266";
const MEASURED_SECONDS = 2;

function Verdicts(): JSX.Element {
  return (
    <section>
      <h2>Three verdicts, all proven</h2>
      <p>
        The engine follows every line that could matter to the end of the game, with both sides
        playing their best. It remembers what it has proven, and looks up the opening in a book that
        was solved the same way. Nothing under a column is an estimate.
      </p>
      <dl class="verdict-meanings">
        <dt class="win">Win in N</dt>
        <dd>
          You can force four with at most N more discs, this one included, against any defence.
        </dd>
        <dt class="draw">Safe</dt>
        <dd>Neither side can force four. If nobody goes wrong, it is a draw.</dd>
        <dt class="loss">Trap</dt>
        <dd>
          Your opponent can force four. “Loss in N” counts their discs, against your best defence.
        </dd>
      </dl>
    </section>
  );
}

function Fall(): JSX.Element {
  const [top, bottom] = [fallTo(START.height - 1, START.height), fallTo(0, START.height)];
  return (
    <section>
      <h2>Discs fall as real ones do</h2>
      <p>
        Under constant acceleration the distance grows with the square of the time, so the time
        grows with the square root of the distance. A disc is let go {RELEASE_CELLS} cells above the
        top row.
      </p>
      <pre>{`time = ${MILLISECONDS_FOR_ONE_CELL} ms × √cells\ny(t) = cells × (t / time)²`}</pre>
      <p>
        That is {top.milliseconds} ms to the top row, and {bottom.milliseconds} ms to the bottom.
      </p>
    </section>
  );
}

function Speed(): JSX.Element {
  const [runs, setRuns] = useState(0);
  const request = runs ? { seconds: MEASURED_SECONDS } : null;
  const { value, done } = useJob("measureSpeed", request, { urgent: true, key: `${runs}` });
  const isBusy = runs > 0 && !done;
  const whole = (number: number): string => Math.round(number).toLocaleString("en");
  return (
    <section>
      <h2>How fast is this device?</h2>
      <p>
        The engine is C, compiled to WebAssembly, and it runs here on one core. No server takes
        part. Let it search fresh positions for {MEASURED_SECONDS} seconds.
      </p>
      <div class="card speed">
        <p role="status" aria-busy={isBusy}>
          <span class="figure">
            {value?.seconds ? whole(value.positions / value.seconds) : "–"}
          </span>{" "}
          positions a second
        </p>
        <button
          type="button"
          class="button primary"
          aria-disabled={isBusy}
          onClick={() => isBusy || setRuns(runs + 1)}
        >
          {isBusy ? "Measuring…" : "Measure"}
        </button>
      </div>
    </section>
  );
}

export function HowPage(): JSX.Element {
  const [game, setGame] = useState(() => read(rules, EXAMPLE));
  const position = useMemo(() => positionOf(rules, game), [game]);
  const analysis = useAnalysis(position, true);
  return (
    <main class="page learn-page how-page">
      <p class="card-title">
        <Link to={LEARN}>Learn</Link>
      </p>
      <h1>How it works</h1>
      <p class="lede">
        Connect Four is small enough to solve, if each position costs only a few instructions. Drop
        a disc in F, or anywhere, and watch the numbers change.
      </p>
      <div class="how-columns">
        <div class="how-board">
          <Board
            position={position}
            analysis={analysis}
            onDrop={(column) => setGame((now) => afterDrop(now, column))}
          />
          <div class="button-row">
            <p role="status">{standing(position)}</p>
            <button type="button" class="button" onClick={() => setGame(upTo(game, -1))}>
              Undo
            </button>
            <button type="button" class="button" onClick={() => setGame(START)}>
              Clear
            </button>
          </div>
        </div>
        <div class="how-text">
          <TwoNumbers position={position} />
          <ThreeOperations position={position} />
          <FourTests position={position} />
          <Verdicts />
          <Fall />
          <Speed />
        </div>
      </div>
    </main>
  );
}
