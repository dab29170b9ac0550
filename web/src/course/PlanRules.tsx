import type { Plan } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../app/router";
import { planLink } from "../plan/links";
import { PlanKey } from "../plan/PlanKey";
import { PlanSteps } from "../plan/PlanSteps";
import type { Part } from "../plan/parts";

interface Props {
  plan: Plan;
  lit: Part | null;
  /** Without it, the lit sentence is scrolled into view. */
  onLight?: (part: Part | null) => void;
}

export function PlanRules(props: Props): JSX.Element {
  return (
    <div class="plan-scroll">
      <PlanSteps {...props} />
      <PlanKey plan={props.plan} />
      <p class="links">
        <Link to={planLink(props.plan, "follow")}>Practise it freely</Link>
        <Link to={planLink(props.plan, "break")}>Try to break it</Link>
      </p>
    </div>
  );
}
