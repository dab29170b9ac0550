import { type Game, LEVELS, type Position, position as positionOf } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { MoveList } from "../analyse/MoveList";
import { Status, standing } from "../analyse/Status";
import { useAnalysis } from "../analyse/useAnalysis";
import { offerBack } from "../app/notices";
import { Link, navigate } from "../app/router";
import type { PageProps } from "../app/routes";
import { Board } from "../board/Board";
import { rules } from "../engine/rules";
import { type LinkedGame, linkTo, readLink } from "../game/links";
import { points, scoreOf } from "../game/series";
import { settings } from "../game/settings";
import { sizeKey } from "../game/sizes";
import { Table } from "../game/table";
import { levelName, otherColor } from "../game/words";
import { CoachSlot, type Overlay } from "../learn/coach/CoachSlot";
import { coachLink } from "../learn/review/players";
import { BoardLayout } from "../ui/BoardLayout";
import { Segments, Select, SizeSelect, Switch, Tool } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { useObserved } from "../ui/useObserved";
import { ResultCard } from "./ResultCard";
import { type Names, Scoreboard } from "./Scoreboard";
import { useBot } from "./useBot";
import { useHint } from "./useHint";
import "./play.css";

const MODES = [
  ["bot", "Play the bot"],
  ["two-players", "Two players"],
] as const;

function headlineOf(position: Position, { botColor }: Table): string {
  const { over, winner, toMove } = position;
  if (!botColor || (over && !winner)) return standing(position);
  if (over) return winner === botColor ? "The bot wins" : "You win!";
  return toMove === botColor ? "The bot is thinking…" : "Your move";
}

function startNextGame(table: Table): void {
  const bringBack = table.nextGame();
  if (bringBack) offerBack("The game is cleared.", bringBack);
}

function Opponents({ game }: { game: Game }): JSX.Element {
  const { mode, level } = useObserved(settings);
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
    </>
  );
}

function Keys(): JSX.Element {
  return (
    <p class="key-help wide-only">
      A column’s number or letter drops a disc, as do <kbd>←</kbd> <kbd>→</kbd> and <kbd>Enter</kbd>
      .
    </p>
  );
}

function Moves({ game, derived }: LinkedGame): JSX.Element {
  return (
    <section class="card moves-card wide-only">
      <h2 class="card-title">Moves</h2>
      {game.moves.length === 0 && <Keys />}
      <MoveList
        label="Moves"
        game={game}
        shown={game.moves.length}
        derived={derived}
        onChoose={(count) => navigate(linkTo(game, { derived, move: count }))}
      />
      <Link to={linkTo(game, { derived })} class="moves-link">
        Analyse this game
      </Link>
    </section>
  );
}

function Playing({ table, derived }: { table: Table; derived: number }): JSX.Element {
  const { position, waiting } = useObserved(table.state);
  const { game, over } = position;
  const { series, botColor } = table;
  const analysisOn = useObserved(settings).analysis;
  const allPoints = useObserved(points);
  const score = series === null ? null : scoreOf(allPoints, series);
  useBot(table, position);
  const [asksWhy, setAsksWhy] = useState(false);
  const coaching = asksWhy && !over;
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const view: Omit<Overlay, "base"> = overlay?.base === position ? overlay : { position };
  const { rewind } = view;
  const analysis = useAnalysis(view.position, analysisOn);
  const hint = useHint(position);

  const canHint = !over && !table.isBotsTurn;
  const [undo, redo, next] = [() => table.undo(), () => table.redo(), () => startNextGame(table)];
  const toggleCoach = (): void => setAsksWhy(!asksWhy);
  const askHint = (): void => {
    rewind?.();
    hint.ask();
  };
  useKeys({
    u: undo,
    "ctrl+z": undo,
    r: redo,
    "ctrl+shift+z": redo,
    "ctrl+y": redo,
    n: over ? next : undefined,
    "?": canHint ? askHint : undefined,
    w: over ? undefined : toggleCoach,
    escape: waiting.length ? () => table.forgetWaitingDrops() : undefined,
  });

  const names: Names = botColor ? { red: "You", gold: "Bot" } : { red: "Red", gold: "Gold" };
  const headline = headlineOf(position, table);

  return (
    <BoardLayout
      title="Play"
      top={<Opponents game={game} />}
      status={
        <>
          <Status
            position={view.position}
            analysis={analysis}
            headline={rewind ? "The coach’s line" : headline}
            remark={rewind ? "A drop returns to the game." : hint.remark}
          />
          {over && (
            <ResultCard
              position={position}
              headline={headline}
              score={score}
              names={names}
              review={coachLink(
                "review",
                { game, derived },
                { you: botColor ? otherColor(botColor) : undefined },
              )}
              onNext={next}
            />
          )}
        </>
      }
      board={
        <Board
          key={`${series} ${sizeKey(game)}`}
          {...view}
          analysis={analysis}
          hand={botColor ? otherColor(botColor) : undefined}
          waiting={waiting}
          dashed={hint.cell && !rewind ? [hint.cell] : view.dashed}
          onDrop={rewind ?? ((column) => table.drop(column))}
        />
      }
    >
      {series !== null && score ? (
        <div class="series-row">
          <Scoreboard series={series} score={score} names={names} />
          <div class="size-field">
            <span class="wide-only" aria-hidden="true">
              Board size
            </span>
            <SizeSelect size={game} onChange={(size) => settings.update({ size })} />
          </div>
        </div>
      ) : (
        <p class="card practice-note">
          This game is not scored. <Link to="">Back to the series</Link>
        </p>
      )}
      <div class="tools">
        <Tool icon="undo" label="Undo" shortcut="U" disabled={!table.canUndo} onClick={undo} />
        <Tool icon="redo" label="Redo" shortcut="R" disabled={!table.canRedo} onClick={redo} />
        <Tool
          icon="hint"
          label="Hint"
          shortcut="?"
          disabled={!canHint}
          busy={hint.busy}
          onClick={askHint}
        />
        <Tool
          icon="why"
          label="Why?"
          shortcut="W"
          disabled={over}
          expanded={coaching}
          onClick={toggleCoach}
        />
        <Tool icon="plus" label="New game" onClick={next} />
        <Switch
          label="Analysis"
          on={analysisOn}
          onChange={(on) => settings.update({ analysis: on })}
        />
      </div>
      {coaching ? (
        <CoachSlot position={position} onShow={setOverlay} />
      ) : (
        <Moves game={game} derived={derived} />
      )}
    </BoardLayout>
  );
}

function Seat({ start }: { start?: LinkedGame }): JSX.Element {
  const { mode, level, size } = useObserved(settings);
  const { width, height } = size;
  const table = useMemo(
    () => new Table({ mode, level, size: { width, height }, start: start?.game }),
    [mode, level, width, height, start],
  );
  return <Playing table={table} derived={start?.derived ?? 0} />;
}

/** With `pos`, the game goes on from that position. */
export function PlayPage({ query }: PageProps): JSX.Element {
  const start = useMemo(() => (query.has("pos") ? readLink(query) : undefined), [query]);
  if (start && "fault" in start) return <BadLink fault={start.fault} />;
  if (start && positionOf(rules, start.game).over) {
    return <BadLink fault="that game is over, so it cannot be played on" />;
  }
  return <Seat start={start} />;
}
