import { LEVELS } from "dropfour";
import type { JSX } from "preact";
import { handOf } from "../game/seats";
import { type Settings, settings } from "../game/settings";
import type { StoredMatch } from "../game/stored-match";
import { levelName } from "../game/words";
import { DiscIcon, Segments, Select } from "../ui/controls";

const MODES = [
  ["bot", "Play the bot"],
  ["two-players", "Two players"],
] as const;

const COLORS = [
  ["red", "Red"],
  ["gold", "Gold"],
] as const;

const BEGINNERS = [
  ["in-turn", "Take turns"],
  ["you", "You"],
  ["bot", "Bot"],
] as const;

/** The user's colour against the bot, and who begins. */
function Sides({ match }: { match: StoredMatch }): JSX.Element {
  const { color, begins } = settings.get();
  const hand = handOf(match.seats.value);
  const choose = (changes: Partial<Settings>): void => {
    settings.update(changes);
    match.reseat();
  };
  return (
    <>
      <button
        type="button"
        class="button sides-button"
        aria-label="Colour and first move"
        title="Colour and first move"
        popovertarget="sides"
        disabled={!hand}
      >
        <DiscIcon color={hand ?? color} />
      </button>
      <div id="sides" class="panel sides card" popover="auto">
        <h2 class="card-title">Your colour</h2>
        <Segments
          label="Your colour"
          options={COLORS}
          value={color}
          onChange={(chosen) => choose({ color: chosen })}
        />
        <h2 class="card-title">Who begins</h2>
        <Segments
          label="Who begins"
          options={BEGINNERS}
          value={begins}
          onChange={(chosen) => choose({ begins: chosen })}
        />
        {(match.isUnderWay || match.position.value.over) && (
          <p class="muted">A change applies from the next game.</p>
        )}
      </div>
    </>
  );
}

export function Opponents({ match }: { match: StoredMatch }): JSX.Element {
  const { mode, level } = match.options;
  const { game } = match.position.value;
  return (
    <>
      <Segments
        label="Opponent"
        options={MODES}
        value={mode}
        onChange={(chosen) => settings.update({ mode: chosen })}
      />
      <Select
        label="Bot level"
        options={LEVELS.map((each) => [each, `${each} · ${levelName(each, game)}`])}
        value={level}
        disabled={mode !== "bot"}
        onChange={(chosen) => settings.update({ level: chosen })}
      />
      {match.series !== null && <Sides match={match} />}
    </>
  );
}
