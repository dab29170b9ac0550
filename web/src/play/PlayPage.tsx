import { position as positionOf } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { MoveList } from "../analyse/MoveList";
import { Status } from "../analyse/Status";
import { useAnalysis } from "../analyse/useAnalysis";
import { useHint } from "../analyse/useHint";
import { notify, offerBack } from "../app/notices";
import { address, Link, navigate } from "../app/router";
import type { PageProps } from "../app/routes";
import { rules } from "../engine/rules";
import { type LinkedGame, linkTo, readLink } from "../game/links";
import type { SavedGame } from "../game/saved-game";
import { handOf, headlineOf } from "../game/seats";
import { scoreOf } from "../game/series";
import { settings } from "../game/settings";
import { sizeKey } from "../game/sizes";
import { StoredMatch } from "../game/stored-match";
import { CoachSlot } from "../learn/coach/CoachSlot";
import type { Overlay } from "../learn/coach/overlay";
import { coachLink } from "../learn/review/players";
import { BoardLayout } from "../ui/BoardLayout";
import { SizeSelect, Switch, Tool } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { botSeat, excuseOf } from "./bot";
import { MatchBoard } from "./MatchBoard";
import { Opponents } from "./Opponents";
import { ResultCard } from "./ResultCard";
import { type Names, Scoreboard } from "./Scoreboard";
import "./play.css";

/** The game that it pushes off the board is offered back in turn, so none is lost. */
function offerGameBack(match: StoredMatch, abandoned: SavedGame | undefined): void {
  if (!abandoned) return;
  const { mode, level, size, start } = match.options;
  offerBack("The game is cleared.", () => {
    offerGameBack(match, match.replace(abandoned));
    if (!start) settings.update({ mode, level, size });
  });
}

const startNextGame = (match: StoredMatch): void => offerGameBack(match, match.nextGame());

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

function Playing({ match }: { match: StoredMatch }): JSX.Element {
  const position = match.position.value;
  const seats = match.seats.value;
  const { game, over } = position;
  const { series } = match;
  const derived = match.options.start?.derived ?? 0;
  const given = match.options.start?.game.moves.length;
  const analysisOn = settings.get().analysis;
  const you = handOf(seats);
  const score = series === null ? null : scoreOf(series, you);
  const [asksWhy, setAsksWhy] = useState(false);
  const coaching = asksWhy && !over;
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const view: Omit<Overlay, "base"> = overlay?.base === position ? overlay : { position };
  const { rewind } = view;
  const analysis = useAnalysis(view.position, analysisOn);
  const hint = useHint(position);

  const canHint = match.isLocalTurn;
  const [undo, redo, next] = [() => match.undo(), () => match.redo(), () => startNextGame(match)];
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
  });

  const names: Names = { red: seats.red.name, gold: seats.gold.name };
  const excuse = over || match.isLocalTurn ? undefined : excuseOf(match.options.level, game);
  const headline = headlineOf(position, seats);

  return (
    <BoardLayout
      title="Play"
      top={<Opponents match={match} />}
      status={
        <>
          <Status
            position={view.position}
            analysis={analysis}
            headline={rewind ? "The coach’s line" : headline}
            remark={rewind ? "A drop returns to the game." : (hint.remark ?? excuse)}
          />
          {over && (
            <ResultCard
              position={position}
              headline={headline}
              score={score}
              names={names}
              review={coachLink("review", { game, derived, given }, { you })}
              onNext={next}
            />
          )}
        </>
      }
      board={
        <MatchBoard
          key={`${series} ${sizeKey(game)}`}
          match={match}
          {...view}
          analysis={analysis}
          dashed={hint.cell && !rewind ? [hint.cell] : view.dashed}
          onDrop={rewind}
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
        <Tool icon="undo" label="Undo" shortcut="U" disabled={!match.canUndo} onClick={undo} />
        <Tool icon="redo" label="Redo" shortcut="R" disabled={!match.canRedo} onClick={redo} />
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
        <Tool icon="plus" label="New game" once onClick={next} />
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

/** A link to a position shows that position, unless a game from it is still under way. */
function arriveAt(match: StoredMatch): void {
  if (match.position.value.over) match.nextGame();
  if (!match.isUnderWay) return;
  const action = { label: "Start again", run: () => startNextGame(match) };
  notify({ text: "Your game from this position goes on.", action, seconds: 8 });
}

function ChosenMatch({ start }: { start?: LinkedGame }): JSX.Element {
  const { mode, level, size } = settings.get();
  const match = useMemo(() => {
    const opponent = mode === "bot" ? botSeat(level) : undefined;
    return new StoredMatch({ mode, level, size, opponent, start });
  }, [mode, level, sizeKey(size), start]);
  useLayoutEffect(() => {
    if (start && !address.peek().isReturn) arriveAt(match);
  }, []);
  return <Playing match={match} />;
}

/** With `pos`, the game goes on from that position. */
export function PlayPage({ query }: PageProps): JSX.Element {
  const start = useMemo(() => (query.has("pos") ? readLink(query) : undefined), [query]);
  if (start && "fault" in start) return <BadLink fault={start.fault} />;
  if (start && positionOf(rules, start.game).over) {
    return <BadLink fault="that game is over, so it cannot be played on" />;
  }
  return <ChosenMatch start={start} />;
}
