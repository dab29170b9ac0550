import type { Plan } from "dropfour";
import type { JSX } from "preact";
import { type RuleShape, SignIcon, signsOf } from "./Sign";
import "./steps.css";

const MEANINGS: Record<RuleShape, string> = {
  above: "If they drop at its foot, take the cell at its tip.",
  take: "A cell that this rule takes, once you can reach it.",
  trigger: "If they take this cell…",
  reply: "…take the full square with the same number.",
  pair: "If they take one such cell, take another.",
};

/** What the plan's signs and the players' words mean. */
export function PlanKey({ plan }: { plan: Plan }): JSX.Element | null {
  const rules = plan.rules ?? [];
  if (rules.length === 0) return null;
  const signs = rules.flatMap(signsOf);
  const firsts = signs.filter((sign) => sign === signs.find(({ shape }) => shape === sign.shape));
  const terms = new Map(rules.flatMap(({ term, termText }) => (term ? [[term, termText]] : [])));
  return (
    <section class="plan-key" aria-label="Key">
      <h2 class="card-title">Signs and words</h2>
      {firsts.map((sign) => (
        <p key={sign.shape}>
          <SignIcon sign={sign} /> {MEANINGS[sign.shape]}
        </p>
      ))}
      <dl>
        {[...terms].map(([term, text]) => (
          <div key={term}>
            <dt>{term}</dt> <dd>{text}</dd>
          </div>
        ))}
        <div>
          <dt>threat</dt> <dd>An empty cell that would complete four.</dd>
        </div>
        {/odd|even/.test(rules.map(({ text }) => text).join() + plan.why) && (
          <div>
            <dt>odd, even</dt> <dd>Of a cell’s row. The bottom row is 1, and so odd.</dd>
          </div>
        )}
      </dl>
    </section>
  );
}
