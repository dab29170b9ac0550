import { position } from "dropfour";
import type { JSX } from "preact";
import { navigate } from "../app/router";
import { rules } from "../engine/rules";
import { type LinkedGame, linkTo } from "../game/links";
import { settings } from "../game/settings";

/** The two ways on from a position. Both are disabled while there is none. */
export function Onward({ found }: { found: LinkedGame | null }): JSX.Element {
  const canPlay = found !== null && !position(rules, found.game).over;
  const open = (page?: string): void => {
    if (found) navigate(linkTo(found.game, { page, derived: found.derived }));
  };
  const playBot = (): void => {
    settings.update({ mode: "bot" });
    open("play");
  };
  return (
    <div class="onward">
      <button type="button" class="button primary" disabled={!found} onClick={() => open()}>
        Analyse
      </button>
      <button type="button" class="button" disabled={!canPlay} onClick={playBot}>
        Play the bot
      </button>
    </div>
  );
}
