import type { JSX } from "preact";
import { Link } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { Message } from "../../ui/Message";
import { COURSE, chapterLink, drillLink, GAMES, HOW, LEARN, PUZZLES } from "../links";
import { Thumbnail } from "../Thumbnail";
import { ChapterView } from "./ChapterView";
import { CHAPTERS } from "./chapters";
import { gameOf } from "./content";
import "../coach/coach.css";
import "../learn.css";
import "./guide.css";

const FURTHER = [
  ["Puzzles", PUZZLES, "One right move each, by theme and difficulty, and a new one every day."],
  ["Opening drill", drillLink("hold"), "Hold the first player’s win, or punish a weak start."],
  ["Review your games", GAMES, "See where each was decided, and retry your mistakes."],
  ["How it works", HOW, "Two numbers, three operations and four shifts solve the game."],
] as const;

/** The point whose figure stands for a chapter. */
const COVER_POINT = 3;

function Contents(): JSX.Element {
  return (
    <main class="page learn-page">
      <h1>Learn Connect Four</h1>
      <p class="lede">
        From your first drop to the endings that decide games between experts. You can play on
        almost every board, and what is said about each has been checked by the solver.
      </p>
      <section class="card tile">
        <h2 class="card-title">The course</h2>
        <h3>
          <Link to={COURSE}>Never lose as the first player</Link>
        </h3>
        <p class="muted">
          Learn a proven win against every defence, in a few minutes a day. It ends with an exam
          against the perfect bot.
        </p>
      </section>
      <h2>The guide</h2>
      <ol class="tiles">
        {CHAPTERS.map(({ name, title, summary, points }, index) => (
          <li key={name} class="card tile chapter-tile">
            {points[COVER_POINT] && <Thumbnail game={gameOf(points[COVER_POINT].figure)} />}
            <h3>
              <Link to={chapterLink(name)}>
                {index + 1}. {title}
              </Link>
            </h3>
            <p class="muted">{summary}</p>
          </li>
        ))}
      </ol>
      <h2>Go further</h2>
      <ul class="tiles">
        {FURTHER.map(([title, link, text]) => (
          <li key={title} class="card tile">
            <h3>
              <Link to={link}>{title}</Link>
            </h3>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ul>
    </main>
  );
}

/** The contents, or with `chapter` one chapter. */
export function GuidePage({ query }: PageProps): JSX.Element {
  const name = query.get("chapter");
  if (name === null) return <Contents />;
  const chapter = CHAPTERS.find((each) => each.name === name);
  if (chapter) return <ChapterView chapter={chapter} />;
  return (
    <Message title="There is no such chapter" text={`The link asks for “${name}”.`}>
      <Link to={LEARN} class="button primary">
        See all chapters
      </Link>
    </Message>
  );
}
