import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import type { FinishedGame } from "../../game/finished";
import { Segments } from "../../ui/controls";
import { PUZZLES, themeLink } from "../links";
import type { Tally } from "../review/report";
import { counted, findingTitle, reasonTitle, themeTitle } from "../words";
import { accuracyOf, percent, reviewStateOf, tallyOf } from "./reports";
import { Trend } from "./Trend";

const GROUPS = [
  ["bot", "Against the bot"],
  ["people", "Against people"],
  ["both", "Two players"],
] as const;
type Group = (typeof GROUPS)[number][0];

function groupOf({ mode, you }: FinishedGame): Group {
  if (mode === "bot") return "bot";
  return you ? "people" : "both";
}

const KINDS_SHOWN = 5;

/** Each different value with its count, the commonest first. */
function ranked(values: readonly string[]): [value: string, count: number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

function CommonMistakes({ mistakes }: Pick<Tally, "mistakes">): JSX.Element {
  const kinds = ranked(mistakes.map(({ code }) => code)).slice(0, KINDS_SHOWN);
  const most = kinds[0]?.[1] ?? 1;
  return (
    <ol class="mistake-kinds" aria-label="Commonest mistakes">
      {kinds.map(([code, count]) => {
        const themes = mistakes.filter((each) => each.code === code && each.theme !== "none");
        const theme = ranked(themes.map((each) => each.theme))[0]?.[0];
        return (
          <li key={code}>
            <span>
              {reasonTitle(code)} <b>×{count}</b>
            </span>{" "}
            <Link to={theme ? themeLink(theme) : PUZZLES}>
              {theme ? `Puzzles: ${themeTitle(theme)}` : "All puzzles"}
            </Link>
            <span class="meter-track" style={{ "--share": count / most }} />
          </li>
        );
      })}
    </ol>
  );
}

function Slips({ slips }: Pick<Tally, "slips">): JSX.Element {
  const kinds = ranked(slips).map(([code, count]) => `${findingTitle(code)} ×${count}`);
  return (
    <p class="muted slips">With the outcome already decided: {kinds.join(", ").toLowerCase()}.</p>
  );
}

/** Accuracy, its trend and the commonest mistakes, across games. */
export function Habits(props: { games: readonly FinishedGame[] }): JSX.Element {
  const groups = GROUPS.filter(([group]) => props.games.some((each) => groupOf(each) === group));
  const [chosen, choose] = useState<Group>();
  const [group = "bot"] = groups.find(([each]) => each === chosen) ?? groups[0] ?? [];
  const games = props.games.filter((each) => groupOf(each) === group);
  const count = (state: string): number =>
    games.filter((each) => reviewStateOf(each) === state).length;
  const [whole, partial, waiting] = [count("whole"), count("partial"), count("waiting")];
  const tally = tallyOf(games);
  const kept = tally.chances - tally.mistakes.length;

  return (
    <section class="card habits" aria-label="Your play" aria-busy={waiting > 0}>
      {groups.length > 1 && (
        <Segments label="Games" options={groups} value={group} onChange={choose} />
      )}
      <div>
        <h2 class="card-title">Accuracy</h2>
        <p class="figure">{percent(accuracyOf(tally))}</p>
        <p class="muted">
          {group === "both" ? "The two players" : "You"} kept the win or the draw with {kept} of{" "}
          {counted(tally.chances, "move")}, in {counted(whole, "game")}.{" "}
          {partial > 0 && `Not counted: ${counted(partial, "game")} too large to review whole. `}
          {waiting > 0 && `Reviewing ${waiting} more…`}
        </p>
      </div>
      <div>
        <h2 class="card-title">Commonest mistakes</h2>
        {tally.mistakes.length ? (
          <CommonMistakes mistakes={tally.mistakes} />
        ) : (
          <p class="muted">None so far.</p>
        )}
        {tally.slips.length > 0 && <Slips slips={tally.slips} />}
      </div>
      <Trend games={games} />
    </section>
  );
}
