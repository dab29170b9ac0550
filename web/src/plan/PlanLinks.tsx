import type { Plan } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../app/router";
import { planLink } from "./links";
import "./steps.css";

/** Leads from a plan that is shown elsewhere to its own page. */
export function PlanLinks({ plan }: { plan: Plan }): JSX.Element {
  return (
    <p class="plan-links">
      <Link to={planLink(plan)}>Open</Link>
      <Link to={planLink(plan, "break")}>Break it</Link>
      <Link to={planLink(plan, "follow")}>Play it</Link>
    </p>
  );
}
