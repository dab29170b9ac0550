import type { JSX } from "preact";
import type { FinishedGame } from "../../game/finished";
import { accuracyOf, percent, tallyOf } from "./reports";

/** One game's accuracy is mostly luck, so a bar stands for a run of games once there are many. */
const MOST_BARS = 10;

/** Runs of about equal length, in the same order. */
function runsOf<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (run: number): number => Math.floor((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}

const dayOf = (game?: FinishedGame): string =>
  new Date(game?.finishedAt ?? 0).toLocaleDateString(undefined, { dateStyle: "medium" });

function changeIn(games: readonly FinishedGame[]): string {
  const [before = 0, now = 0] = runsOf(games, 2).map((run) => accuracyOf(tallyOf(run)) ?? 0);
  if (before === now) return `Steady at ${now}%.`;
  const way = now > before ? "Up" : "Down";
  return `${way} from ${before}% in the earlier half of these games to ${now}% in the later half.`;
}

/** Accuracy over time, from the oldest game to the newest. */
export function Trend(props: { games: readonly FinishedGame[] }): JSX.Element | null {
  const games = props.games
    .filter((each) => tallyOf([each]).chances > 0)
    .sort((one, other) => one.finishedAt - other.finishedAt);
  if (games.length < 2) return null;
  return (
    <div class="trend">
      <h2 class="card-title">Over time</h2>
      <p>{changeIn(games)}</p>
      <ol aria-label="Accuracy over time">
        {runsOf(games, Math.min(games.length, MOST_BARS)).map((run, index) => {
          const accuracy = accuracyOf(tallyOf(run));
          return (
            <li key={index} style={{ "--share": (accuracy ?? 0) / 100 }}>
              <span class="visually-hidden">From {dayOf(run[0])}: </span>
              {percent(accuracy)}
            </li>
          );
        })}
      </ol>
      <p class="muted trend-dates" aria-hidden="true">
        <span>{dayOf(games[0])}</span> <span>{dayOf(games.at(-1))}</span>
      </p>
    </div>
  );
}
