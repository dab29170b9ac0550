import { type Position, position as positionOf, threats } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { searchSeconds } from "../../game/sizes";
import { columnLetter } from "../../game/words";
import { planMarkings } from "../../plan/markings";
import { PlanLinks } from "../../plan/PlanLinks";
import { PlanSteps } from "../../plan/PlanSteps";
import { landingCell } from "../../plan/parts";
import { Segments } from "../../ui/controls";
import { threatMarkings } from "./markings";
import type { CoachProps } from "./overlay";
import { PlanView } from "./PlanView";
import { Stepper } from "./Stepper";
import { ThreatList } from "./ThreatList";
import { usePlayout } from "./usePlayout";
import { useReasonOrPlan } from "./useReasonOrPlan";
import "./coach.css";

const VIEWS = [
  ["reasons", "Reasons"],
  ["threats", "Threats"],
  ["plan", "Plan"],
] as const;

/** The column that the user asks about; until they choose, a best one. */
function useChosenColumn(position: Position): [number | null, (column: number) => void] {
  const { game } = position;
  const [choice, setChoice] = useState<{ position: Position; column: number }>();
  const best = useJob("hint", { game, seconds: searchSeconds(game) });
  const byDefault = best.done ? (best.value?.column ?? null) : null;
  return [
    choice?.position === position ? choice.column : byDefault,
    (column) => setChoice({ position, column }),
  ];
}

function Reasons({ position, onShow }: CoachProps): JSX.Element {
  const [chosen, choose] = useChosenColumn(position);
  const { reason, text, planned } = useReasonOrPlan(position.game, chosen);
  const playout = usePlayout(position.game, reason);
  useLayoutEffect(() => {
    if (!playout) return;
    const rewind = playout.step > 0 ? () => playout.stepTo(0) : undefined;
    onShow({ base: position, position: playout.position, rewind, ...playout.markings });
    return () => onShow(null);
  }, [playout]);
  useLayoutEffect(() => {
    if (!planned || chosen === null) return;
    // The board stays before the move, which is drawn as a dot.
    const move = { cell: landingCell(position, chosen), color: position.toMove };
    const dot = planned.punishes ? [{ ...move, shape: "dot", text: "?" } as const] : [];
    const markings = planMarkings(planned.plan, positionOf(rules, planned.plan.game));
    const marks = [...(markings.marks ?? []), ...dot];
    onShow({ base: position, position, ...markings, marks });
    return () => onShow(null);
  }, [planned]);

  const look = planned ? "plan-scroll" : `reason ${reason?.outcome ?? ""}`;
  return (
    <>
      <fieldset class="column-choice" aria-label="Column to explain">
        {position.columns.map(({ playable }, column) => (
          <button
            key={columnLetter(column)}
            type="button"
            aria-label={`Why ${columnLetter(column)}?`}
            aria-pressed={column === chosen}
            disabled={!playable}
            onClick={() => choose(column)}
          >
            {columnLetter(column)}
          </button>
        ))}
      </fieldset>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls, by keyboard too */}
      <div class={`coach-text ${look}`} tabIndex={0}>
        <p aria-live="polite">{text}</p>
        {planned && <PlanSteps plan={planned.plan} />}
      </div>
      {planned && <PlanLinks plan={planned.plan} />}
      {playout && <Stepper playout={playout} />}
    </>
  );
}

function Threats({ position, onShow }: CoachProps): JSX.Element {
  const view = useMemo(() => threats(rules, position.game), [position]);
  useLayoutEffect(() => {
    onShow({ base: position, position, ...threatMarkings(view.threats) });
    return () => onShow(null);
  }, [view]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
    <div class="coach-text threats" tabIndex={0}>
      <ThreatList view={view} />
      {view.threats.length > 0 && (
        <p class="muted">“!” is playable now. A number is the row of a threat that waits.</p>
      )}
    </div>
  );
}

/** Explains a position: any column's reason, both sides' threats, or a plan. */
export function CoachPanel(props: CoachProps): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("reasons");
  const View = { reasons: Reasons, threats: Threats, plan: PlanView }[view];
  return (
    <section class="card coach-card" aria-label="Coach">
      <Segments label="What to explain" options={VIEWS} value={view} onChange={setView} />
      {props.position.over ? (
        <p class="coach-text muted">The game is over. Step back to ask about a move.</p>
      ) : (
        <View {...props} />
      )}
    </section>
  );
}
