import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Link, replaceQuery } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { Message } from "../../ui/Message";
import { chapterLink, PUZZLES, themeLink } from "../links";
import { themeTitle } from "../words";
import { ExerciseView } from "./ExerciseView";
import { Meter, PuzzleIndex } from "./PuzzleIndex";
import {
  ALL_PUZZLES,
  DIFFICULTIES,
  gameOf,
  isSolved,
  nextPuzzle,
  type Puzzle,
  puzzleProgress,
  puzzlesOf,
  recordHelp,
  recordSolution,
} from "./puzzles";
import { THEMES } from "./themes";

function Solving({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { id, theme, difficulty, goal, length } = puzzle;
  const progress = puzzleProgress.get();
  const start = useMemo(() => gameOf(puzzle), [puzzle]);
  useEffect(() => replaceQuery(themeLink(theme, id)), [theme, id]);

  const pool = puzzlesOf(theme);
  const lesson = THEMES.find(({ name }) => name === theme);
  return (
    <ExerciseView
      title="Puzzle"
      top={
        <>
          <Link to={PUZZLES}>Puzzles</Link> <b>{themeTitle(theme)}</b>{" "}
          <span class="tag">{DIFFICULTIES[difficulty - 1]}</span>
        </>
      }
      start={start}
      goal={goal}
      task={length}
      brief={`Only one column ${goal === "win" ? "wins" : "saves the game"}. ${lesson?.advice ?? ""}`}
      next={{ label: "Next puzzle", to: themeLink(theme, nextPuzzle(pool, puzzle)?.id) }}
      onSolved={() => recordSolution(puzzle)}
      onHelped={() => recordHelp(puzzle)}
    >
      <section class="card learn-card wide-only">
        <h2 class="card-title">{themeTitle(theme)}</h2>
        <Meter done={pool.filter((each) => isSolved(progress, each)).length} of={pool.length} />
        {lesson && <Link to={chapterLink(lesson.chapter)}>Read about it in the guide</Link>}
      </section>
    </ExerciseView>
  );
}

/** `id` opens one puzzle, and `theme` its next unsolved one, from a `difficulty` if given. */
export function PuzzlesPage({ query }: PageProps): JSX.Element {
  const [id, theme] = [query.get("id"), query.get("theme")];
  const puzzle = useMemo(() => {
    if (id !== null) return ALL_PUZZLES.find((each) => each.id === id);
    const least = Number(query.get("difficulty")) || 0;
    return nextPuzzle(puzzlesOf(theme ?? "").filter(({ difficulty }) => difficulty >= least));
  }, [query]);

  if (id === null && theme === null) return <PuzzleIndex />;
  if (puzzle) return <Solving puzzle={puzzle} />;
  return (
    <Message title="There is no such puzzle" text={`The link asks for “${id ?? theme}”.`}>
      <Link to={PUZZLES} class="button primary">
        See all puzzles
      </Link>
    </Message>
  );
}
