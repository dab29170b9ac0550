import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import type { FinishedGame } from "../../game/finished";
import type { Mode } from "../../game/schemas";
import { Segments } from "../../ui/controls";
import { PUZZLES, themeLink } from "../links";
import { counted, reasonTitle, themeTitle } from "../words";
import { gameKey } from "./archive";
import { accuracyOf, type Reports, type Tally, tallyOf } from "./reports";

const MODES = [
  ["bot", "Against the bot"],
  ["two-players", "Two players"],
] as const;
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

/** Accuracy and the commonest mistakes, across games. */
export function Habits(props: { games: readonly FinishedGame[]; reports: Reports }): JSX.Element {
  const modes = MODES.filter(([mode]) => props.games.some((each) => each.mode === mode));
  const [chosen, choose] = useState<Mode>();
  const [mode = "bot"] = modes.find(([each]) => each === chosen) ?? modes[0] ?? [];
  const games = props.games.filter((each) => each.mode === mode);
  const waiting = games.filter(({ game }) => !props.reports.has(gameKey(game))).length;
  const tally = tallyOf(games, props.reports);
  const kept = tally.chances - tally.mistakes.length;

  return (
    <section class="card habits" aria-label="Your play" aria-busy={waiting > 0}>
      {modes.length > 1 && (
        <Segments label="Games" options={modes} value={mode} onChange={choose} />
      )}
      <div>
        <h2 class="card-title">Accuracy</h2>
        <p class="figure">{accuracyOf(tally)}</p>
        <p class="muted">
          {mode === "bot" ? "You" : "The two players"} kept the win or the draw with {kept} of{" "}
          {counted(tally.chances, "move")}, in {counted(games.length - waiting, "game")}.{" "}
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
      </div>
    </section>
  );
}
