import { DRILLS, type Drill, type Game, position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { Link, replaceQuery } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { isLegal } from "../../game/schemas";
import { Slot } from "../../storage/slot";
import { continued, randomSeed, withRedToMove } from "../lines";
import { chapterLink, drillLink, PUZZLES } from "../links";
import { ExerciseView } from "./ExerciseView";

const WORDS: Record<Drill, { title: string; brief: string }> = {
  hold: {
    title: "Hold the win",
    brief: "You began, and the win is still yours. Gold tries a different defence each time.",
  },
  punish: {
    title: "Punish a weak start",
    brief: "Gold began and has already gone wrong. It defends perfectly from here.",
  },
};

const Count = v.optional(v.number(), 0);
const TallySchema = v.optional(v.object({ finished: Count, unaided: Count }), {});
const schema = v.object({ hold: TallySchema, punish: TallySchema });
const rank = ({ hold, punish }: v.InferOutput<typeof schema>): number =>
  hold.finished + punish.finished;
const tallies = new Slot("drills", { version: 1, schema, rank }, v.parse(schema, {}));

/** The drill after the columns in `played`, if the player can be asked for a move there. */
function resumed(start: Game, played: string | null, length: number): Game {
  const columns = [...(played ?? "")].map((digit) => Number(digit) - 1);
  const game = continued(start, ...columns);
  const fits = columns.length % 2 === 0 && columns.length < 2 * length && isLegal(game);
  return fits && !position(rules, game).over ? game : start;
}

/**
 * `drill` is "hold" or "punish". A `seed` chooses the opening, which is otherwise random. The
 * address keeps it, the moves `played` and whether the player was `helped`, for a reload.
 */
export function DrillPage({ query }: PageProps): JSX.Element {
  const drill = DRILLS.find((each) => each === query.get("drill")) ?? "hold";
  const other = drill === "hold" ? "punish" : "hold";
  const [seed] = useState(() => Number(query.get("seed")) || randomSeed());
  const { value } = useJob("startDrill", { drill, seed }, { urgent: true });
  const start = useMemo(() => value?.game && withRedToMove(value.game), [value]);
  const reached = value && start && resumed(start, query.get("played"), value.length);
  // An address can be mistyped, and in a lost position every move would count as right.
  const verdict = useJob("solve", reached ? { game: reached } : null, { urgent: true });
  const { finished, unaided } = tallies.get()[drill];
  const run = useRef({
    played: query.get("played") ?? "",
    helped: query.has("helped"),
    counted: false,
  }).current;
  const remember = (change: Partial<typeof run>): void => {
    const { played, helped } = Object.assign(run, change);
    const progress = (played && `&played=${played}`) + (helped ? "&helped=1" : "");
    replaceQuery(`${drillLink(drill)}&seed=${seed}${progress}`);
  };
  useLayoutEffect(() => remember({}), []);

  if (!value || !start || !reached || !verdict.done) {
    return (
      <main class="message" aria-busy>
        <h1 class="muted">Choosing an opening…</h1>
      </main>
    );
  }
  const count = (): void => {
    if (run.counted) return;
    remember({ counted: true, played: "" });
    tallies.update({
      [drill]: { finished: finished + 1, unaided: unaided + (run.helped ? 0 : 1) },
    });
  };
  return (
    <ExerciseView
      title="Opening drill"
      top={
        <>
          <Link to={PUZZLES}>Puzzles</Link> <b>{WORDS[drill].title}</b>
        </>
      }
      start={start}
      goal="win"
      task={value.length}
      reached={verdict.value?.outcome === "win" ? reached : start}
      brief={WORDS[drill].brief}
      next={{ label: "Next opening", to: drillLink(drill) }}
      onSolved={count}
      onAsked={({ moves }) => {
        const columns = moves.slice(start.moves.length);
        remember({ played: columns.map((column) => column + 1).join("") });
      }}
      onHelped={() => remember({ helped: true })}
    >
      <section class="card learn-card">
        <h2 class="card-title">Opening drill</h2>
        <p>
          {finished} finished, {unaided} at the first try.
        </p>
        <Link to={drillLink(other)}>{WORDS[other].title}</Link>
        <Link to={chapterLink("openings")}>Read about openings</Link>
      </section>
    </ExerciseView>
  );
}
