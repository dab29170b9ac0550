import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../app/notices";
import { Link } from "../../app/router";
import { type FinishedGame, finishedGames } from "../../game/finished";
import { isStandard } from "../../game/sizes";
import { capitalized, levelName } from "../../game/words";
import { Icon } from "../../ui/Icon";
import { coachLink } from "../review/players";
import { Thumbnail } from "../Thumbnail";
import { counted } from "../words";
import { addGames, gameKey } from "./archive";
import { accuracyOf, type Reports, reports, tallyOf } from "./reports";

const PAGE_LENGTH = 20;
const UNDO_SECONDS = 10;

function resultOf({ mode, result }: FinishedGame): string {
  if (result === "draw") return "A draw";
  if (mode === "bot") return result === "red" ? "You won" : "You lost";
  return `${capitalized(result)} won`;
}

function detailsOf({ game, mode, level, finishedAt }: FinishedGame): string {
  const bot = level ? `${levelName(level, game)} bot` : "The bot";
  return [
    mode === "bot" ? bot : "Two players",
    ...(isStandard(game) ? [] : [`${game.width} × ${game.height}`]),
    counted(game.moves.length, "move"),
    new Date(finishedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ].join(" · ");
}

function remove(id: string, finished: FinishedGame): void {
  finishedGames.remove(id);
  reports.remove(gameKey(finished.game));
  const action = { label: "Undo", run: () => addGames([finished]) };
  notify({ text: "The game was removed.", action, seconds: UNDO_SECONDS });
}

interface Props {
  entries: readonly (readonly [id: string, game: FinishedGame])[];
  reports: Reports;
}

export function GameList({ entries, reports: known }: Props): JSX.Element {
  const [shown, setShown] = useState(PAGE_LENGTH);
  return (
    <>
      <ol class="card game-list" aria-label="Finished games">
        {entries.slice(0, shown).map(([id, finished]) => {
          const { game, mode } = finished;
          const you = mode === "bot" ? "red" : undefined;
          return (
            <li key={id}>
              <Link to={coachLink("review", { game, derived: 0 }, { you })}>
                <Thumbnail game={game} />
                <span>
                  <b>{resultOf(finished)}</b> <small>{detailsOf(finished)}</small>
                </span>{" "}
                <span class="tag">
                  <span class="visually-hidden">Accuracy </span>
                  {accuracyOf(tallyOf([finished], known))}
                </span>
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
