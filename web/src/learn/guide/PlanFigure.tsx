import { planFromCode } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Link } from "../../app/router";
import { Board } from "../../board/Board";
import { rules } from "../../engine/rules";
import { planLink } from "../../plan/links";
import { playMarkings } from "../../plan/markings";
import { PlanSteps } from "../../plan/PlanSteps";
import { usePlanPlay } from "../../plan/usePlanPlay";
import { randomSeed } from "../lines";
import type { FigureProps } from "./figure-props";

/** The reader follows the figure's plan, which the guide's test has proven. */
export function PlanFigure({ figure, start, pointed, hasKeys }: FigureProps): JSX.Element {
  const plan = useMemo(() => planFromCode(rules, start, figure.plan ?? ""), [start]);
  const [seed] = useState(randomSeed);
  const play = usePlanPlay(plan, { role: "follow", seed });
  const { position, phase, headline, detail } = play;
  const markings = playMarkings(plan, play);
  const isAtStart = !play.takeBack;
  return (
    <>
      <Board
        position={position}
        hand={play.player}
        shortcuts={hasKeys}
        {...markings}
        marks={[...(markings.marks ?? []), ...pointed]}
        onDrop={play.drop}
      />
      <figcaption class="with-plan">
        <p role="status" class={{ over: "right", missed: "wrong", yours: "", theirs: "" }[phase]}>
          {isAtStart ? figure.caption : `${headline}. ${detail}`}
        </p>
        <PlanSteps plan={plan} lit={play.lit} />
        <p class="figure-actions">
          <button
            type="button"
            class="text-button"
            aria-disabled={isAtStart}
            onClick={play.restart}
          >
            Start again
          </button>
          <Link to={planLink(plan, "break")}>Try to break it</Link>
        </p>
      </figcaption>
    </>
  );
}
