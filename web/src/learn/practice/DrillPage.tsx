import { DRILLS, type Drill } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { Link } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { useJob } from "../../engine/useJob";
import { Slot } from "../../storage/slot";
import { randomSeed, withRedToMove } from "../lines";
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
const tallies = new Slot("drills", { version: 1, schema }, v.parse(schema, {}));

/** `drill` is "hold" or "punish". A `seed` chooses the opening, which is otherwise random. */
export function DrillPage({ query }: PageProps): JSX.Element {
  const drill = DRILLS.find((each) => each === query.get("drill")) ?? "hold";
  const other = drill === "hold" ? "punish" : "hold";
  const [seed] = useState(() => Number(query.get("seed")) || randomSeed());
  const { value } = useJob("startDrill", { drill, seed }, { urgent: true });
  const start = useMemo(() => value?.game && withRedToMove(value.game), [value]);
  const { finished, unaided } = tallies.get()[drill];
  const run = useRef({ helped: false, counted: false }).current;

  if (!value || !start) {
    return (
      <main class="message" aria-busy>
        <h1 class="muted">Choosing an opening…</h1>
      </main>
    );
  }
  const count = (): void => {
    if (run.counted) return;
    run.counted = true;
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
      length={value.length}
      brief={WORDS[drill].brief}
      next={{ label: "Next opening", to: drillLink(drill) }}
      onSolved={count}
      onHelped={() => {
        run.helped = true;
      }}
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
