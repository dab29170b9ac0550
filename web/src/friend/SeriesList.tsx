import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { offerBack } from "../app/notices";
import { Link } from "../app/router";
import { headlineOf } from "../game/seats";
import { otherColor } from "../game/words";
import { Thumbnail } from "../learn/Thumbnail";
import { counted } from "../learn/words";
import { Icon } from "../ui/Icon";
import { catchUp, expired, gameLink, isYourMove } from "./catch-up";
import { writeLetter } from "./letters";
import { allSeries, forget, isOnServer, type Series, tickets } from "./records";
import { positionOf, seatsFor } from "./round";

const REFRESH_MILLISECONDS = 10_000;

function standingOf(id: string, series: Series): string {
  if (expired.value.has(id) && !series.ending) return "No longer on the server";
  if (isOnServer(series) && !tickets.get().has(id)) return "Your seat is in another browser";
  if (series.joined === false && !series.ending) return "Waiting for your friend";
  return headlineOf(positionOf(series), seatsFor(series.you));
}

function detailsOf(series: Series): string {
  const { you, game, round, score, changedAt } = series;
  return [
    isOnServer(series) ? `As ${you}` : `By correspondence, as ${you}`,
    counted(game.moves.length, "move"),
    ...(round > 1 ? [`series ${score[you]}–${score[otherColor(you)]}`] : []),
    new Date(changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ].join(" · ");
}

function Group(props: { title: string; entries: [string, Series][] }): JSX.Element | null {
  if (props.entries.length === 0) return null;
  return (
    <>
      <h2 class="card-title">{props.title}</h2>
      <ol class="card game-list" aria-label={props.title}>
        {props.entries.map(([id, series]) => (
          <li key={id}>
            <Link to={isOnServer(series) ? gameLink(id) : writeLetter(id, series, series.you)}>
              <Thumbnail game={series.game} />
              <span>
                <b>{standingOf(id, series)}</b> <small>{detailsOf(series)}</small>
              </span>
            </Link>
            <button
              type="button"
              class="icon-button"
              aria-label={`Remove from the list: ${detailsOf(series)}`}
              onClick={() => offerBack("The game is off this list.", forget(id))}
            >
              <Icon name="clear" />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Those in which it is the user's move come first. */
export function SeriesList(): JSX.Element {
  useEffect(() => {
    void catchUp();
    const timer = setInterval(() => document.hidden || catchUp(), REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  const entries = [...allSeries.get()].sort(
    ([, a], [, b]) => Number(isYourMove(b)) - Number(isYourMove(a)) || b.changedAt - a.changedAt,
  );
  return (
    <>
      <Group title="In progress" entries={entries.filter(([, { ending }]) => !ending)} />
      <Group title="Finished" entries={entries.filter(([, { ending }]) => ending)} />
    </>
  );
}
