import type { JSX } from "preact";
import { Link, navigate } from "../app/router";
import { counted } from "../learn/words";
import type { Cards } from "./cards";
import { type Day, daysBetween, today } from "./days";
import { SESSION } from "./links";
import { isKnown, progressOf } from "./progress";
import {
  isDue,
  reviewedOn,
  startAnotherPortion,
  type Task,
  tasksDoneOn,
  tasksOn,
  taughtOn,
} from "./session";

const listed = (parts: (string | false)[]): string =>
  new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));

function workIn(tasks: readonly Task[]): string {
  const lessons = tasks.filter(({ kind }) => kind === "lesson").length;
  const questions = tasks.length - lessons;
  return listed([
    questions > 0 && `${counted(questions, "card")} to recall`,
    lessons > 0 && `${counted(lessons, "new card")} to learn`,
  ]);
}

function workDoneOn(cards: Cards, day: Day): string {
  const [taught, reviewed] = [taughtOn(cards, day).length, reviewedOn(cards, day).length];
  const work = listed([
    reviewed > 0 && `reviewed ${counted(reviewed, "card")}`,
    taught > 0 && `met ${counted(taught, "new card")}`,
  ]);
  return work && `You ${work}.`;
}

function nextReview(cards: Cards, day: Day): string {
  const waits = cards.flatMap((card) => {
    const memory = progressOf(card)?.memory;
    return memory ? [isKnown(card) ? Math.max(daysBetween(day, memory.dueOn), 1) : 1] : [];
  });
  if (waits.length === 0) return "";
  const soonest = Math.min(...waits);
  const count = waits.filter((wait) => wait === soonest).length;
  const when = soonest === 1 ? "tomorrow" : `in ${soonest} days`;
  return `${counted(count, "card")} will come back ${when}.`;
}

/** What the day holds, or that it is done. */
export function Today({ cards }: { cards: Cards }): JSX.Element {
  const day = today();
  const tasks = tasksOn(cards, day);
  if (tasks.length > 0) {
    const isFirstTime = !cards.some(progressOf);
    const goOn = tasksDoneOn(cards, day) > 0 ? "Go on" : "Start today’s cards";
    return (
      <section class="card today" aria-label="Today">
        <h2>Today</h2>
        <p>{workIn(tasks)}.</p>
        <Link to={SESSION} class="button primary">
          {isFirstTime ? "Start the course" : goOn}
        </Link>
      </section>
    );
  }
  const hasMore = cards.some((card) => !progressOf(card) || isDue(card, day));
  const goOnForMore = (): void => {
    startAnotherPortion(cards, today());
    if (location.search !== SESSION) navigate(SESSION);
  };
  return (
    <section class="card today done" aria-label="Today">
      <h2>Done for today</h2>
      <p>
        {workDoneOn(cards, day)} {nextReview(cards, day)}
      </p>
      {hasMore && (
        <button type="button" class="button" data-once onClick={goOnForMore}>
          Go on for more
        </button>
      )}
    </section>
  );
}
