import { position } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../../app/router";
import { Diagram } from "../../board/Diagram";
import { rules } from "../../engine/rules";
import { drillLink, themeLink } from "../links";
import { themeTitle } from "../words";
import {
  ALL_PUZZLES,
  DIFFICULTIES,
  gameOf,
  isSolved,
  type Progress,
  puzzleOfTheDay,
  puzzleProgress,
  puzzlesOf,
} from "./puzzles";
import { THEMES, type Theme } from "./themes";
import "../learn.css";

export function Meter({ done, of }: { done: number; of: number }): JSX.Element {
  return (
    <p class="meter">
      <span class="meter-track" style={{ "--share": done / of }} />
      {done} of {of} solved
    </p>
  );
}

function Daily({ progress }: { progress: Progress }): JSX.Element | null {
  const today = new Date();
  const puzzle = puzzleOfTheDay(today);
  if (!puzzle) return null;
  const solvedAt = progress.get(puzzle.id)?.solvedAt;
  const isDone = solvedAt && new Date(solvedAt).toDateString() === today.toDateString();
  return (
    <section class="card feature">
      <Diagram position={position(rules, gameOf(puzzle))} label="Today’s puzzle." />
      <div>
        <p class="card-title">{today.toLocaleDateString("en-GB", { dateStyle: "full" })}</p>
        <h2>Puzzle of the day</h2>
        <p class="muted">
          Red to move and {puzzle.goal}. {isDone && "You solved it. There is a new one tomorrow."}
        </p>
        <Link to={themeLink(puzzle.theme, puzzle.id)} class={isDone ? "button" : "button primary"}>
          {isDone ? "Play it again" : "Solve it"}
        </Link>
      </div>
    </section>
  );
}

function ThemeCard({ theme, progress }: { theme: Theme; progress: Progress }): JSX.Element {
  const pool = puzzlesOf(theme.name);
  const title = themeTitle(theme.name);
  return (
    <li class="card tile">
      <h3>
        <Link to={themeLink(theme.name)}>{title}</Link>
      </h3>
      <p class="muted">{theme.advice}</p>
      <Meter done={pool.filter((each) => isSolved(progress, each)).length} of={pool.length} />
      <p class="tags">
        {DIFFICULTIES.map(
          (name, index) =>
            pool.some(({ difficulty }) => difficulty === index + 1) && (
              <Link
                key={name}
                class="tag"
                aria-label={`${name}: ${title}`}
                to={`${themeLink(theme.name)}&difficulty=${index + 1}`}
              >
                {name}
              </Link>
            ),
        )}
      </p>
    </li>
  );
}

export function PuzzleIndex(): JSX.Element {
  const progress = puzzleProgress.get();
  const solved = ALL_PUZZLES.filter((puzzle) => isSolved(progress, puzzle));
  const unaided = solved.filter(({ id }) => !progress.get(id)?.helped);
  return (
    <main class="page learn-page">
      <h1>Puzzles</h1>
      <p class="lede">
        Each of the {ALL_PUZZLES.length} has exactly one right first move, and gold defends
        perfectly.{" "}
        {solved.length > 0 &&
          `You have solved ${solved.length}, ${unaided.length} at the first try.`}
      </p>
      <Daily progress={progress} />
      <h2>Themes</h2>
      <ul class="tiles">
        {THEMES.map((theme) => (
          <ThemeCard key={theme.name} theme={theme} progress={progress} />
        ))}
      </ul>
      <h2>Opening drill</h2>
      <ul class="tiles">
        <li class="card tile">
          <h3>
            <Link to={drillLink("hold")}>Hold the win</Link>
          </h3>
          <p class="muted">You began, so the game is yours. Keep it through the opening.</p>
        </li>
        <li class="card tile">
          <h3>
            <Link to={drillLink("punish")}>Punish a weak start</Link>
          </h3>
          <p class="muted">Gold began and went wrong. Take the win, and keep it.</p>
        </li>
      </ul>
    </main>
  );
}
