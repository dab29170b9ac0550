import { type Game, type Plan, position as positionOf } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { standing } from "../analyse/Status";
import { Board } from "../board/Board";
import { rules } from "../engine/rules";
import { BoardLayout } from "../ui/BoardLayout";
import { DiscIcon } from "../ui/controls";
import { planMarkings } from "./markings";
import { PlanKey } from "./PlanKey";
import { PlanSteps } from "./PlanSteps";
import type { Part } from "./parts";
import { SearchNote } from "./SearchNote";
import type { PlanSearch } from "./usePlanSearch";

interface Props {
  top: ComponentChildren;
  game: Game;
  search: PlanSearch;
  onDrop: (column: number) => void;
}

function adviceOn({ rules, goal }: Plan): string {
  if (rules?.length) return "Proven against every defence. Use the first rule that you can.";
  if (rules) return "Proven against every defence.";
  return goal === null
    ? "Drop a disc to look for the plan that beats it."
    : "Plans get shorter as the board fills. Drop a disc to ask about the next position.";
}

/** The diagram beside its sentences, or why there is no plan. */
export function PlanReading({ top, game, search, onDrop }: Props): JSX.Element {
  const position = useMemo(() => positionOf(rules, game), [game]);
  const [lit, setLit] = useState<Part | null>(null);
  const plan = search.searching && !search.plan?.rules ? null : search.plan;
  return (
    <BoardLayout
      title="Plan"
      top={top}
      status={
        <div role="status" aria-busy={search.searching}>
          <p class="status-headline status-turn">
            <DiscIcon color={position.toMove} /> {plan?.rules ? plan.text : standing(position)}
          </p>
          <p class="status-detail">{plan?.rules && adviceOn(plan)}</p>
        </div>
      }
      board={
        <Board
          position={position}
          {...(plan && planMarkings(plan, position, lit))}
          onDrop={onDrop}
        />
      }
    >
      <section class="card plan-card plan-scroll" aria-label="Plan">
        {plan?.rules && <PlanSteps key={plan.code} plan={plan} lit={lit} onLight={setLit} />}
        {plan && !plan.rules && (
          <div class="plan-absence" role="status">
            <b>{plan.text}</b>
            <p>{adviceOn(plan)}</p>
          </div>
        )}
        <SearchNote search={search} />
        {plan && <PlanKey plan={plan} />}
      </section>
    </BoardLayout>
  );
}
