import { LEVELS } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { notify } from "../app/notices";
import { adaptedElo } from "../game/adaptive";
import type { Bot } from "../game/schemas";
import { handOf } from "../game/seats";
import { settings } from "../game/settings";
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
  // Each level and size has a game of its own, which may have been laid out before the choice.
  useLayoutEffect(() => match.reseat(), [match, color, begins]);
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
          onChange={(chosen) => settings.update({ color: chosen })}
        />
        <h2 class="card-title">Who begins</h2>
        <Segments
          label="Who begins"
          options={BEGINNERS}
          value={begins}
          onChange={(chosen) => settings.update({ begins: chosen })}
        />
        {(match.isUnderWay || match.position.value.over) && (
          <p class="muted">A change applies from the next game.</p>
        )}
      </div>
    </>
  );
}

function chooseBot(level: Bot): void {
  settings.update({ level });
  if (level !== "adaptive") return;
  notify({ text: "This bot’s Elo rises when you win, and falls when you lose.", seconds: 6 });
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
      <Select<Bot>
        label="Bot level"
        options={[
          ...LEVELS.map((each) => [each, `${each} · ${levelName(each, game)}`] as const),
          ["adaptive", `Adaptive ${Math.round(adaptedElo.value)}`],
        ]}
        value={level}
        disabled={mode !== "bot"}
        onChange={chooseBot}
      />
      {match.series !== null && <Sides match={match} />}
    </>
  );
}
