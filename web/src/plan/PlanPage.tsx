import { type Game, type Plan, position as positionOf } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { Link, navigate, replaceQuery } from "../app/router";
import type { PageProps } from "../app/routes";
import { rules } from "../engine/rules";
import { useJob } from "../engine/useJob";
import { type LinkedGame, linkTo, readLink } from "../game/links";
import { capitalized, columnLetter } from "../game/words";
import { Segments } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Message } from "../ui/Message";
import { copyLink } from "../ui/share";
import {
  type Playthrough,
  planLink,
  planSearchLink,
  playthroughIn,
  playthroughQuery,
  UNPLAYED,
} from "./links";
import { PlanPlaying } from "./PlanPlaying";
import { PlanReading } from "./PlanReading";
import type { Role } from "./parts";
import { usePlanSearch } from "./usePlanSearch";
import "./plan.css";

const VIEWS = [
  [null, "Plan"],
  ["break", "Try to break it"],
  ["follow", "Play it"],
] as const;

interface Props {
  linked: LinkedGame;
  /** Proven already. */
  known: Plan | null;
  firstView: Role | null;
  /** Of the first view. */
  resumed?: Playthrough;
}

function Planner({ linked: { game, derived }, known, firstView, resumed }: Props): JSX.Element {
  const search = usePlanSearch(game, known);
  const { plan } = search;
  const [view, setView] = useState<{ role: Role | null; opening?: number }>({ role: firstView });
  const { role, opening } = view;
  const link = plan ? planLink(plan, role, derived) : planSearchLink(game, derived);
  // Each role's game waits while another view is open.
  const [played, setPlayed] = useState<Partial<Record<Role, Playthrough>>>(
    firstView ? { [firstView]: resumed } : {},
  );
  const playthrough = (role && played[role]) ?? UNPLAYED;
  const address = link + playthroughQuery(playthrough);
  useLayoutEffect(() => replaceQuery(address), [address]);

  const show = (next: Role | null, column?: number): void => {
    if (next === role) return;
    search.stop();
    setView({ role: next, opening: column });
  };
  // A drop begins to play the plan. Where there is none, it asks about the next position.
  const drop = (column: number): void => {
    if (!positionOf(rules, game).columns[column]?.playable) return;
    if (plan?.rules) show("follow", column);
    else navigate(planSearchLink({ ...game, moves: [...game.moves, column] }, derived));
  };
  const top = (
    <>
      <Link to={linkTo(game, { derived })} class="button">
        Analyse
      </Link>
      <Segments label="View" options={VIEWS} value={role} disabled={!plan?.rules} onChange={show} />
      <button
        type="button"
        class="icon-button"
        aria-label="Copy link"
        title="Copy link"
        onClick={() => copyLink(link)}
      >
        <Icon name="link" />
      </button>
    </>
  );
  return plan && role ? (
    <PlanPlaying
      key={role}
      top={top}
      plan={plan}
      role={role}
      opening={opening}
      from={opening === undefined ? playthrough : UNPLAYED}
      onChange={(now) => setPlayed((all) => ({ ...all, [role]: now }))}
    />
  ) : (
    <PlanReading top={top} game={game} search={search} onDrop={drop} />
  );
}

function NoPlan(props: { title: string; text: string; game: Game; children?: ComponentChildren }) {
  return (
    <Message title={props.title} text={props.text}>
      {props.children}
      <Link to={linkTo(props.game)} class="button">
        Analyse
      </Link>
    </Message>
  );
}

/** Anyone can write a link, so its plan is shown only once every defence has been tried. */
function Proving({ code, ...props }: Omit<Props, "known"> & { code: string }): JSX.Element {
  const { game, derived } = props.linked;
  const { value, refusal } = useJob("provePlan", { game, code }, { urgent: true });
  if (value && !value.refutation) return <Planner {...props} known={value.plan} />;
  if (!value && !refusal) {
    return (
      <main class="message">
        <p role="status">Trying every defence against this plan…</p>
      </main>
    );
  }
  const line = value?.refutation?.map(columnLetter).join(" ");
  return (
    <NoPlan
      title={refusal ? "The plan in this link cannot be checked" : "The plan in this link fails"}
      text={refusal ? `${capitalized(refusal)}.` : `It breaks down after the moves ${line}.`}
      game={game}
    >
      <Link to={planSearchLink(game, derived)} class="button primary">
        Look for a plan
      </Link>
    </NoPlan>
  );
}

/** A plan for the position in `pos`: the one whose code is in `plan`, or else the best to be found. */
export function PlanPage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => readLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  const { game } = linked;
  if (positionOf(rules, game).over) {
    return <NoPlan title="This game is over" text="A plan needs a move to make." game={game} />;
  }
  const code = query.get("plan");
  if (!code) return <Planner linked={linked} known={null} firstView={null} />;
  const role = VIEWS.find(([name]) => name === query.get("role"))?.[0] ?? null;
  return <Proving linked={linked} code={code} firstView={role} resumed={playthroughIn(query)} />;
}
