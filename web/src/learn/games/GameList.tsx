import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../app/notices";
import { Link } from "../../app/router";
import { type FinishedGame, finishedGames } from "../../game/finished";
import { isStandard } from "../../game/sizes";
import { capitalized, levelName } from "../../game/words";
import { Icon } from "../../ui/Icon";
import { coachLink } from "../review/players";
import { forgetReport } from "../review/report";
import { Thumbnail } from "../Thumbnail";
import { counted } from "../words";
import { addGames, type Entry, userOf } from "./list";
import { accuracyOf, percent, reviewStateOf, tallyOf } from "./reports";

const PAGE_LENGTH = 20;
const UNDO_SECONDS = 10;

const ENDINGS = { resignation: " by resignation", time: " on time", agreement: " by agreement" };

function resultOf(finished: FinishedGame): string {
  const [{ result }, you] = [finished, userOf(finished)];
  const how = finished.ending ? ENDINGS[finished.ending] : "";
  if (result === "draw") return `A draw${how}`;
  if (you) return `You ${result === you ? "won" : "lost"}${how}`;
  return `${capitalized(result)} won${how}`;
}

function opponentOf({ game, mode, level, opponent }: FinishedGame): string {
  if (mode === "bot") return level ? `${levelName(level, game)} bot` : "The bot";
  return opponent ? `Against ${opponent}` : "Two players";
}

function dateOf(time: number): string {
  const date = new Date(time);
  // A table's date with no time of day is kept as its midnight.
  const hasTime = time !== new Date(time).setHours(0, 0, 0, 0);
  return date.toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: hasTime ? "short" : undefined,
  });
}

function detailsOf(finished: FinishedGame): string {
  const { game, you, finishedAt } = finished;
  return [
    opponentOf(finished) + (you ? `, as ${you}` : ""),
    ...(isStandard(game) ? [] : [`${game.width} × ${game.height}`]),
    counted(game.moves.length, "move"),
    dateOf(finishedAt),
  ].join(" · ");
}

function remove(id: string, finished: FinishedGame): void {
  finishedGames.remove(id);
  forgetReport(finished);
  const action = { label: "Undo", run: () => addGames([[id, finished]]) };
  notify({ text: "The game was removed.", action, seconds: UNDO_SECONDS });
}

function Accuracy({ finished }: { finished: FinishedGame }): JSX.Element {
  if (reviewStateOf(finished) === "partial") return <span class="tag">Partial</span>;
  return (
    <span class="tag">
      <span class="visually-hidden">Accuracy </span>
      {percent(accuracyOf(tallyOf([finished])))}
    </span>
  );
}

export function GameList({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE_LENGTH);
  return (
    <>
      <ol class="card game-list" aria-label="Finished games">
        {entries.slice(0, shown).map(([id, finished]) => {
          const { game, derived = 0, given } = finished;
          const you = userOf(finished);
          return (
            <li key={id}>
              <Link to={coachLink("review", { game, derived, given }, { you })}>
                <Thumbnail game={game} />
                <span>
                  <b>{resultOf(finished)}</b> <small>{detailsOf(finished)}</small>
                </span>{" "}
                <Accuracy finished={finished} />
              </Link>
              <button
                type="button"
                class="icon-button"
                aria-label={`Remove the game: ${detailsOf(finished)}`}
                onClick={() => remove(id, finished)}
              >
                <Icon name="clear" />
              </button>
            </li>
          );
        })}
      </ol>
      {entries.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE_LENGTH)}>
          Show more
        </button>
      )}
    </>
  );
}
