import { type Game, position as positionOf, type Size } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { MoveList } from "../analyse/MoveList";
import { Status } from "../analyse/Status";
import { useAnalysis } from "../analyse/useAnalysis";
import { notify, offerBack } from "../app/notices";
import { offered } from "../app/offered";
import { Link, navigate, replaceQuery } from "../app/router";
import type { PageProps } from "../app/routes";
import { Board } from "../board/Board";
import { rules } from "../engine/rules";
import { useJob } from "../engine/useJob";
import { type LinkedGame, linkTo, readLink } from "../game/links";
import { isStandard, searchSeconds } from "../game/sizes";
import { CoachSlot } from "../learn/coach/CoachSlot";
import type { Overlay } from "../learn/coach/overlay";
import { BoardLayout } from "../ui/BoardLayout";
import { SizeSelect, Switch, Tool } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/useKeys";
import { dropInto, gameShown, type Study, stepTo, studyOf } from "./study";

async function copyLink(query: string): Promise<void> {
  const address = new URL(query, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    notify({ text: "Link copied.", seconds: 3 });
  } catch {
    notify({ text: "The browser refused to copy. The link is in the address bar.", seconds: 8 });
  }
}

/** `game` is null while there is no line to show, and `absence` then says why. */
function BestLine(props: {
  game: Game | null;
  absence: string;
  onFollow: (line: Game, count: number) => void;
}): JSX.Element {
  const { game } = props;
  const { value } = useJob("bestLine", game && { game, seconds: searchSeconds(game) });
  const line = game && value?.complete && { ...game, moves: [...game.moves, ...value.moves] };
  return (
    <section class="card moves-card">
      <h2 class="card-title">Best line</h2>
      {line ? (
        <MoveList
          label="Best line"
          game={line}
          from={game.moves.length}
          onChoose={(count) => props.onFollow(line, count)}
        />
      ) : (
        <p>{props.absence}</p>
      )}
    </section>
  );
}

/** `move` is how many of the moves are on the board at first. */
function Analyser({ linked, move }: { linked: LinkedGame; move: number }): JSX.Element {
  const [study, setStudy] = useState<Study>(() => stepTo(studyOf(linked), move));
  const [on, setOn] = useState(true);
  const { line, shown, derived } = study;
  const position = useMemo(() => positionOf(rules, gameShown(study)), [study]);
  const { game, over } = position;
  const [coaching, setCoaching] = useState(false);
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const view = overlay?.base === position ? overlay : { position };
  const analysis = useAnalysis(view.position, on);
  const address = linkTo(line, { derived, move: shown });
  useLayoutEffect(() => replaceQuery(address), [address]);

  const resize = (size: Size): void => {
    setStudy(studyOf({ game: { ...size, first: "red", moves: [] }, derived: 0 }));
    if (line.moves.length > 0) offerBack("The line is cleared.", () => navigate(address));
  };

  // A drop on a line that the coach is playing out goes on from there.
  const taken = (now: Study): Study => view.position.game.moves.slice(shown).reduce(dropInto, now);
  const step = (by: number) => () => setStudy((now) => stepTo(now, now.shown + by));
  useKeys({
    arrowup: step(-1),
    u: step(-1),
    "ctrl+z": step(-1),
    arrowdown: step(1),
    r: step(1),
    "ctrl+shift+z": step(1),
    home: step(-Infinity),
    end: step(Infinity),
  });

  const [atStart, atEnd] = [shown === 0, shown === line.moves.length];
  // On a large board the position may be solved long before every column is.
  const isSolved = typeof analysis?.value?.position.score === "number";
  const hasLine = isStandard(game) ? analysis?.value?.complete : isSolved;
  let absence = "It shows once the position is solved.";
  if (over) absence = "The game is over.";
  else if (!on) absence = "Analysis is off.";

  return (
    <BoardLayout
      title="Analyse"
      top={
        <>
          <SizeSelect size={game} onChange={resize} />
          <button type="button" class="button" onClick={() => copyLink(linkTo(game, { derived }))}>
            <Icon name="link" /> Copy link
          </button>
          <button
            type="button"
            class="button"
            onClick={() => {
              offered.value = "";
            }}
          >
            <Icon name="paste" /> Paste
          </button>
          {over ? (
            <button type="button" class="button" disabled>
              <Icon name="play" /> Play on
            </button>
          ) : (
            <Link to={linkTo(game, { page: "play", derived })} class="button">
              <Icon name="play" /> Play on
            </Link>
          )}
        </>
      }
      status={<Status position={view.position} analysis={analysis} />}
      board={
        <Board
          {...view}
          stacking
          analysis={analysis}
          onDrop={(column) => setStudy((now) => dropInto(taken(now), column))}
        />
      }
    >
      <section class="card moves-card">
        <h2 class="card-title">{derived ? "Possible order" : "Moves"}</h2>
        {derived > 0 && <p class="wide-only">Moves in italics were worked out from the board.</p>}
        {line.moves.length === 0 && <p>Drop discs for both sides.</p>}
        <MoveList
          label="Moves"
          game={line}
          shown={shown}
          derived={derived}
          onChoose={(count) => setStudy(stepTo(study, count))}
        />
        {line.moves.length > derived && (
          <Link to={linkTo(line, { page: "review", derived })} class="moves-link wide-only">
            Review these moves
          </Link>
        )}
      </section>
      {coaching ? (
        <CoachSlot position={position} onShow={setOverlay} />
      ) : (
        <BestLine
          game={hasLine ? game : null}
          absence={absence}
          onFollow={(best, count) =>
            setStudy({ line: best, shown: count, derived: Math.min(derived, shown) })
          }
        />
      )}
      <div class="tools stepping">
        <Tool
          icon="first"
          label="Start"
          shortcut="Home"
          disabled={atStart}
          onClick={step(-Infinity)}
        />
        <Tool icon="back" label="Back" shortcut="↑" disabled={atStart} onClick={step(-1)} />
        <Tool icon="forward" label="Forward" shortcut="↓" disabled={atEnd} onClick={step(1)} />
        <Tool icon="last" label="End" shortcut="End" disabled={atEnd} onClick={step(Infinity)} />
        <Switch label="Analysis" on={on} onChange={setOn} />
        <Switch label="Coach" on={coaching} onChange={setCoaching} />
      </div>
    </BoardLayout>
  );
}

export function AnalysePage({ query }: PageProps): JSX.Element {
  const linked = useMemo(() => readLink(query), [query]);
  if ("fault" in linked) return <BadLink fault={linked.fault} />;
  const move = Number.parseInt(query.get("move") ?? "", 10);
  return <Analyser linked={linked} move={Number.isNaN(move) ? Infinity : move} />;
}
