import type { Game } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Link } from "../app/router";
import { COURSE } from "../learn/links";
import { type Attempt, attemptAt, isUnderWay } from "./attempt";
import { CardView } from "./CardView";
import { Coverage } from "./Coverage";
import { type Cards, cardsMetBy } from "./cards";
import { today } from "./days";
import { ExamOffer } from "./ExamOffer";
import { Heading } from "./Heading";
import { treeLink } from "./links";
import { isKnown } from "./progress";
import { type Task, tasksDoneOn, tasksForLine, tasksOn } from "./session";
import { Today } from "./Today";

const TITLES = { lesson: "New card", check: "From memory", review: "Review" };

function LineDone({ line, cards }: { line: Game; cards: Cards }): JSX.Element {
  return (
    <section class="card today done">
      <h2>Done with this line</h2>
      <p>
        You know {cards.filter(isKnown).length} of the {cards.length} on the way here. They will
        come back among your daily cards.
      </p>
      <Link to={treeLink(line)} class="button">
        Back to the line
      </Link>
    </section>
  );
}

function Done({ cards, children }: { cards: Cards; children: JSX.Element }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The board that had the focus has gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class="page learn-page course-page">
      <h1 ref={heading} tabIndex={-1}>
        Well played
      </h1>
      {children}
      <ExamOffer cards={cards} />
      <Coverage cards={cards} />
      <Link to={COURSE} class="button primary">
        Back to the course
      </Link>
    </main>
  );
}

/** Today's cards one after another, or those on the way to `line`. */
export function SessionView({ cards, line }: { cards: Cards; line?: Game }): JSX.Element {
  const chosen = useMemo(() => (line ? cardsMetBy(cards, line) : cards), [cards, line]);
  // It is recorded already, and stays only to be looked at.
  const [finished, setFinished] = useState<{ task: Task; attempt: Attempt }>();
  const day = today();
  const tasks = line ? tasksForLine(chosen, day) : tasksOn(cards, day);
  const task = finished?.task ?? tasks.find(isUnderWay) ?? tasks[0];
  if (!task) {
    return (
      <Done cards={cards}>
        {line ? <LineDone line={line} cards={chosen} /> : <Today cards={cards} />}
      </Done>
    );
  }

  // Each new card is asked later on.
  const left = tasks.length + tasks.filter(({ kind }) => kind === "lesson").length;
  const done = tasksDoneOn(chosen, day);
  return (
    <CardView
      top={
        <Heading title={TITLES[task.kind]}>
          <span class="meter">
            <span class="meter-track" style={{ "--share": done / (done + left) }} />
            {left} to go
          </span>
        </Heading>
      }
      task={task}
      attempt={finished?.attempt ?? attemptAt(task)}
      onFinished={(attempt) => setFinished({ task, attempt })}
      onNext={finished && (() => setFinished(undefined))}
    />
  );
}
