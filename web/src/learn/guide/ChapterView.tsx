import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Link } from "../../app/router";
import { chapterLink, drillLink, GAMES, HOW, LEARN, themeLink } from "../links";
import { THEMES } from "../practice/themes";
import { themeTitle } from "../words";
import { CHAPTERS } from "./chapters";
import type { Chapter, Point } from "./content";
import { GuideFigure } from "./Figures";
import { Prose } from "./Prose";

function PointView({ point }: { point: Point }): JSX.Element {
  const [cell, setCell] = useState<string | null>(null);
  const heading = useId();
  return (
    <section class="point" aria-labelledby={heading}>
      <div class="point-text">
        <h2 id={heading}>{point.title}</h2>
        {point.text.map((text) => (
          <Prose key={text} text={text} onPoint={setCell} />
        ))}
      </div>
      <GuideFigure figure={point.figure} cell={cell} />
    </section>
  );
}

function Practice({ chapter }: { chapter: Chapter }): JSX.Element {
  return (
    <section class="card chapter-practice" aria-label="Practise">
      <h2>Practise it</h2>
      <div class="button-row">
        {chapter.name === "rules" && (
          <Link to="" class="button primary">
            Play a game
          </Link>
        )}
        {THEMES.filter((theme) => theme.chapter === chapter.name).map(({ name }) => (
          <Link key={name} to={themeLink(name)} class="button">
            Puzzles: {themeTitle(name)}
          </Link>
        ))}
        {chapter.name === "plans" && (
          <>
            <Link to={GAMES} class="button">
              Find the plans in my games
            </Link>
            <Link to={themeLink("zugzwang")} class="button">
              Puzzles: {themeTitle("zugzwang")}
            </Link>
          </>
        )}
        {chapter.name === "openings" && (
          <Link to={drillLink("hold")} class="button">
            Opening drill
          </Link>
        )}
      </div>
    </section>
  );
}

export function ChapterView({ chapter }: { chapter: Chapter }): JSX.Element {
  const index = CHAPTERS.indexOf(chapter);
  const [previous, next] = [CHAPTERS[index - 1], CHAPTERS[index + 1]];
  return (
    <main class="page learn-page guide-page">
      <p class="card-title">
        <Link to={LEARN}>Learn</Link> · Chapter {index + 1} of {CHAPTERS.length}
      </p>
      <h1>{chapter.title}</h1>
      <p class="lede">{chapter.summary}</p>
      {chapter.points.map((point) => (
        <PointView key={point.title} point={point} />
      ))}
      <Practice chapter={chapter} />
      <nav class="chapter-turns" aria-label="Chapters">
        <Link to={previous ? chapterLink(previous.name) : LEARN}>
          <small>Back</small> {previous?.title ?? "All chapters"}
        </Link>
        <Link to={next ? chapterLink(next.name) : HOW}>
          <small>Next</small> {next?.title ?? "How it works"}
        </Link>
      </nav>
    </main>
  );
}
