import type { Size } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { Status } from "../analyse/Status";
import { useAnalysis } from "../analyse/useAnalysis";
import { offerBack } from "../app/notices";
import { offered } from "../app/offered";
import { Link, navigate, replaceQuery } from "../app/router";
import type { PageProps } from "../app/routes";
import { Board } from "../board/Board";
import { type LinkedGame, linkTo } from "../game/links";
import type { Overlay } from "../learn/coach/overlay";
import { planSearchLink } from "../plan/links";
import { BoardLayout } from "../ui/BoardLayout";
import { SizeSelect, Switch, Tool } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { copyLink } from "../ui/share";
import { useKeys } from "../ui/useKeys";
import { BestLine } from "./BestLine";
import { MoveActions } from "./MoveActions";
import { openSession, rememberLink } from "./opening";
import { PANELS, type Panel } from "./panels";
import { Onward, StudyPanel } from "./StudyPanel";
import { Session } from "./session";
import { TreeList } from "./TreeList";
import { derivedIn } from "./tree";
import "./study.css";

function Moves({ session, onScreen }: { session: Session; onScreen: LinkedGame }): JSX.Element {
  const { name, derived, next } = session.tree.value;
  return (
    <section class="card moves-card tree-card">
      <div class="tree-heading">
        <h2 class={derived && !name ? "card-title" : "card-title wide-only"}>
          {name || (derived ? "Possible order" : "Moves")}
        </h2>
        <StudyPanel session={session} onScreen={onScreen} />
      </div>
      {derived > 0 && <p class="wide-only">Moves in italics were worked out from the board.</p>}
      {next.length === 0 && <p>Drop discs for both sides.</p>}
      <TreeList session={session} />
      <div class="tree-footer wide-only">
        <MoveActions key={session.path.value.join("")} session={session} />
        <Onward session={session} onScreen={onScreen} />
      </div>
    </section>
  );
}

function Stepping({ session }: { session: Session }): JSX.Element {
  const step = (by: number) => () => session.step(by);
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
  const shown = session.path.value.length;
  const [atStart, atEnd] = [shown === 0, shown === session.line.value.length];
  return (
    <>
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
    </>
  );
}

function Analyser({ opened }: { opened: Session }): JSX.Element {
  const [session, setSession] = useState(opened);
  const position = session.position.value;
  const [on, setOn] = useState(true);
  const [panel, setPanel] = useState<Panel>();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const view = overlay?.base === position ? overlay : { position };
  const analysis = useAnalysis(view.position, on);
  const { game, over } = view.position;
  const derived = derivedIn(session.tree.value, game.moves);
  const link = session.link.value;
  useLayoutEffect(() => {
    replaceQuery(link);
    rememberLink(link);
  }, [link]);

  const resize = (size: Size): void => {
    setSession(new Session({ game: { ...size, first: "red", moves: [] }, derived: 0 }));
    if (session.line.value.length > 0) offerBack("The line is cleared.", () => navigate(link));
  };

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
          onDrop={(column) =>
            session.drop(
              column,
              overlay?.base === session.position.value ? overlay.position : undefined,
            )
          }
        />
      }
    >
      <Moves session={session} onScreen={{ game, derived }} />
      {panel ? (
        <panel.Content position={position} onShow={setOverlay} />
      ) : (
        <BestLine
          position={position}
          analysis={analysis}
          onFollow={(line, shown) => session.show(line, shown)}
        />
      )}
      <div class="tools stepping paired">
        <Stepping session={session} />
        <Switch label="Analysis" on={on} onChange={setOn} />
        {PANELS.map((each) => (
          <Switch
            key={each.label}
            label={each.label}
            on={each === panel}
            onChange={(shown) => setPanel(shown ? each : undefined)}
          />
        ))}
        <Tool
          icon="plan"
          label="Plan"
          disabled={over}
          onClick={() => navigate(planSearchLink(game, derived))}
        />
      </div>
    </BoardLayout>
  );
}

export function AnalysePage({ query }: PageProps): JSX.Element {
  const [opened] = useState(() => openSession(query, location.hash));
  return "fault" in opened ? <BadLink fault={opened.fault} /> : <Analyser opened={opened} />;
}
