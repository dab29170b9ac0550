import {
  type CoursePlace,
  followCourse,
  type Game,
  type Position,
  position as positionOf,
} from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Status, standing } from "../analyse/Status";
import { Link, replaceQuery } from "../app/router";
import { Board } from "../board/Board";
import { rules } from "../engine/rules";
import { cellName } from "../game/words";
import { afterDrop, upTo } from "../learn/lines";
import { planMarkings } from "../plan/markings";
import { landingCell, type Part, partOf } from "../plan/parts";
import type { PlayWords } from "../plan/play-words";
import { BoardLayout } from "../ui/BoardLayout";
import { Tool } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { type Cards, cardsMetBy, isPlayersTurn } from "./cards";
import { Defences } from "./Defences";
import { today } from "./days";
import { Heading } from "./Heading";
import { lineLink, treeLink } from "./links";
import { MoveReason } from "./MoveReason";
import { PlanRules } from "./PlanRules";
import { isKnown } from "./progress";
import { tasksForLine } from "./session";

const onCourse = (game: Game): Game => upTo(game, followCourse(rules, game).leftAt ?? Infinity);

function wordsOf(position: Position, { step, rule, columns, plan }: CoursePlace): PlayWords {
  if (position.over) return { headline: standing(position), detail: "Go back to try another way." };
  const cells = columns.map((column) => cellName(landingCell(position, column))).join(" or ");
  const detail = {
    none: "Choose any defence.",
    first_move: plan.rules ? "A plan wins from here." : "A single move, and the course goes on.",
    win: "It makes four.",
    block: "A block needs no card.",
    rule: `By rule ${(rule ?? 0) + 1}.`,
  }[step];
  return { headline: step === "none" ? standing(position) : `The course plays ${cells}`, detail };
}

/** Whether the game's last card is known, and the way to a session on it. */
function Standing({ cards, game }: { cards: Cards; game: Game }): JSX.Element {
  const line = cardsMetBy(cards, game);
  const known = line.slice(-1).every(isKnown);
  if (tasksForLine(line, today()).length === 0) {
    return <span class="tag">{known ? "✓ Known" : "Due tomorrow"}</span>;
  }
  return (
    <Link to={lineLink(game)} class="button">
      {known ? "✓ Known: test me" : "Learn this card"}
    </Link>
  );
}

/** The user plays both sides: any defence, and the course's answers. */
export function TreeView({ cards, start }: { cards: Cards; start: Game }): JSX.Element {
  const [game, setGame] = useState(() => onCourse(start));
  const [wrong, setWrong] = useState<number | null>(null);
  const [chosen, setChosen] = useState<Part | null>(null);
  const position = useMemo(() => positionOf(rules, game), [game]);
  const place = useMemo(() => followCourse(rules, game), [game]);
  useLayoutEffect(() => replaceQuery(treeLink(game)), [game]);

  const change = (next: (now: Game) => Game): void => {
    setGame(next);
    setWrong(null);
    setChosen(null);
  };
  const play = (column: number): void => {
    change((now) => onCourse(afterDrop(now, column)));
    const isRefused = isPlayersTurn(game) && !place.columns.includes(column);
    if (isRefused && position.columns[column]?.playable) setWrong(column);
  };
  const [answer] = place.columns;
  const forward = answer === undefined ? undefined : () => play(answer);
  const back = (): void => change((now) => upTo(now, -1));
  const toStart = (): void => change((now) => upTo(now, 0));
  useKeys({ arrowup: back, u: back, arrowdown: forward, home: toStart });

  const { plan, step } = place;
  const { headline, detail } = wordsOf(position, place);
  const diagram = plan.rules ? planMarkings(plan, position, chosen) : {};
  const lit = chosen ?? (step === "none" ? null : partOf(place));
  const isAtCard = plan.rules !== null || step === "first_move";
  return (
    <BoardLayout
      title="Browse the course"
      top={<Heading title="Browse">{isAtCard && <Standing cards={cards} game={game} />}</Heading>}
      status={
        <Status
          position={position}
          analysis={null}
          headline={headline}
          remark={wrong === null ? detail : "Only the course’s own move goes on."}
        />
      }
      board={
        <Board
          stacking
          position={position}
          {...diagram}
          dashed={place.columns.map((column) => landingCell(position, column))}
          marks={
            wrong === null
              ? diagram.marks
              : [{ cell: landingCell(position, wrong), shape: "cross" }]
          }
          onDrop={play}
        />
      }
    >
      <section class="card learn-card course-card" aria-label="Card">
        {plan.rules && <PlanRules key={plan.code} plan={plan} lit={lit} onLight={setChosen} />}
        {!plan.rules && step !== "first_move" && step !== "none" && <p>{plan.basics}</p>}
        {!plan.rules && position.over && <p>That defence needed no more cards.</p>}
        {!plan.rules && step === "first_move" && <MoveReason plan={plan} />}
        {!plan.rules && step === "none" && !position.over && (
          <>
            <p class="muted">Each defence, and the course’s answer to it:</p>
            <Defences cards={cards} position={position} onChoose={play} />
          </>
        )}
      </section>
      <div class="tools stepping course-tools">
        <Tool
          icon="first"
          label="Start"
          shortcut="Home"
          disabled={!game.moves.length}
          onClick={toStart}
        />
        <Tool icon="back" label="Back" shortcut="↑" disabled={!game.moves.length} onClick={back} />
        <Tool
          icon="forward"
          label="Answer"
          shortcut="↓"
          disabled={!forward}
          onClick={() => forward?.()}
        />
      </div>
    </BoardLayout>
  );
}
