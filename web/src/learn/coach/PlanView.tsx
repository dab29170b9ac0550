import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { planMarkings } from "../../plan/markings";
import { PlanLinks } from "../../plan/PlanLinks";
import { PlanSteps } from "../../plan/PlanSteps";
import type { Part } from "../../plan/parts";
import { SearchNote } from "../../plan/SearchNote";
import { usePlanSearch } from "../../plan/usePlanSearch";
import type { CoachProps } from "./overlay";

function PlanOfPosition({ position, onShow }: CoachProps): JSX.Element {
  const search = usePlanSearch(position.game);
  const { plan } = search;
  const [lit, setLit] = useState<Part | null>(null);
  useLayoutEffect(() => {
    if (!plan) return;
    onShow({ base: position, position, ...planMarkings(plan, position, lit) });
    return () => onShow(null);
  }, [plan, lit, position]);

  return (
    <>
      <div class="coach-text plan plan-scroll">
        <p role="status" aria-busy={search.searching}>
          {plan?.text}
        </p>
        {plan?.rules && <PlanSteps key={plan.code} plan={plan} lit={lit} onLight={setLit} />}
        <SearchNote search={search} />
      </div>
      {plan?.rules && <PlanLinks plan={plan} />}
    </>
  );
}

/** The plan of the side to move, which is looked for anew after each move. */
export function PlanView(props: CoachProps): JSX.Element {
  return <PlanOfPosition key={JSON.stringify(props.position.game)} {...props} />;
}
