import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Link } from "../app/router";
import { type LinkedGame, linkTo } from "../game/links";
import { Icon } from "../ui/Icon";
import { copyLink } from "../ui/share";
import { MoveActions } from "./MoveActions";
import type { Session } from "./session";
import { downloadStudy, shareLink } from "./sharing";
import { STUDIES, studyLink } from "./studies";
import { derivedIn, gameAt, treeOf } from "./tree";
import { useTyping } from "./useTyping";

const MOST_NAME_CHARACTERS = 100;

interface Props {
  session: Session;
  /** The board on screen, which may be on a line of the coach's. */
  onScreen: LinkedGame;
}

/** Where the board or the line can be taken. */
export function Onward({ session, onScreen }: Props): JSX.Element {
  const [tree, line] = [session.tree.value, session.line.value];
  const derived = derivedIn(tree, line);
  return (
    <div class="study-links">
      {line.length > derived && (
        <Link to={linkTo(gameAt(tree, line), { page: "review", derived })}>Review these moves</Link>
      )}
      <Link to={linkTo(onScreen.game, { page: "setup" })}>Edit position</Link>
    </div>
  );
}

/** The button that opens the study's name and its ways out, and on a phone what has no other room. */
export function StudyPanel({ session, onScreen }: Props): JSX.Element {
  const tree = session.tree.value;
  const panel = useRef<HTMLDivElement>(null);
  const name = useTyping(tree.name, (text) => session.edit((now) => ({ ...now, name: text })));
  const share = (): void => {
    panel.current?.hidePopover();
    void copyLink(shareLink(session));
  };
  return (
    <>
      <button type="button" class="study-button" popovertarget="study">
        <Icon name="edit" /> Study
      </button>
      <div ref={panel} id="study" class="panel study-panel card" popover="auto">
        <div class="narrow-only">
          <h2 class="card-title">This move</h2>
          <MoveActions key={session.path.value.join("")} session={session} />
          <Onward session={session} onScreen={onScreen} />
        </div>
        <h2 class="card-title">This study</h2>
        <input
          class="field"
          aria-label="Name of the study"
          placeholder="Give it a name"
          maxLength={MOST_NAME_CHARACTERS}
          {...name}
        />
        <p class="muted">
          {session.isSaved.value
            ? "It is kept in this browser as you go."
            : "A name, a note or a variation keeps it in this browser."}
        </p>
        <div class="study-buttons">
          <button type="button" class="button" onClick={share}>
            Share by link
          </button>
          <button type="button" class="button" onClick={() => downloadStudy(session)}>
            Export as text
          </button>
          <Link to={STUDIES} class="button">
            All studies
          </Link>
          <Link to={studyLink(treeOf({ ...gameAt(tree, []), first: "red" }))} class="button">
            New analysis
          </Link>
        </div>
      </div>
    </>
  );
}
