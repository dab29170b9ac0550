import type { Plan } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { BoardLayout } from "../ui/BoardLayout";
import { DiscIcon, Switch, Tool } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import type { Playthrough } from "./links";
import { playMarkings } from "./markings";
import { PlanSteps } from "./PlanSteps";
import type { Role } from "./parts";
import { usePlanPlay } from "./usePlanPlay";

interface Props {
  top: ComponentChildren;
  plan: Plan;
  role: Role;
  /** A column that the user has chosen already. */
  opening?: number;
  from: Playthrough;
  onChange: (playthrough: Playthrough) => void;
}

/** The plan in play, followed or opposed by the user. */
export function PlanPlaying({ top, plan, role, opening, from, onChange }: Props): JSX.Element {
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [showsRules, setShowsRules] = useState(from.showsRules || role === "break");
  const play = usePlanPlay(plan, { role, seed, from, showsSigns: showsRules });
  const { position, moves, misses, player, phase, takeBack, restart } = play;
  useLayoutEffect(() => onChange({ moves, misses, showsRules }), [moves, misses, showsRules]);
  useLayoutEffect(() => {
    if (opening !== undefined) play.drop(opening);
  }, []);
  useKeys({ u: takeBack, "ctrl+z": takeBack, r: restart });

  return (
    <BoardLayout
      title={role === "follow" ? "Play the plan" : "Try to break the plan"}
      top={top}
      status={
        <div role="status" class={`plan-status ${phase}`}>
          <p class="status-headline status-turn">
            <DiscIcon color={player} /> {play.headline}
          </p>
          <p class="status-detail">{play.detail}</p>
        </div>
      }
      board={
        <Board
          position={position}
          hand={player}
          {...(showsRules ? playMarkings(plan, play) : play.markings)}
          onDrop={play.drop}
        />
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan scrolls, by keyboard too */}
      <section class="card plan-card plan-scroll" aria-label="Plan" tabIndex={0}>
        {showsRules ? (
          <PlanSteps plan={plan} lit={play.lit} />
        ) : (
          <p class="plan-absence">The rules are hidden. If you miss one, you are told which.</p>
        )}
      </section>
      <div class="tools plan-tools">
        <Tool
          icon="undo"
          label="Take back"
          shortcut="U"
          disabled={!takeBack}
          onClick={() => takeBack?.()}
        />
        <Tool
          icon="reset"
          label={phase === "over" ? "Play again" : "Restart"}
          shortcut="R"
          onClick={restart}
        />
        {role === "follow" && <Switch label="Rules" on={showsRules} onChange={setShowsRules} />}
      </div>
    </BoardLayout>
  );
}
