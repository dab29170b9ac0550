import { readTree, type Tree } from "dropfour";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { notify } from "../app/notices";
import { Link } from "../app/router";
import { rules } from "../engine/rules";
import { isStandard } from "../game/sizes";
import { capitalized } from "../game/words";
import { GAMES } from "../learn/links";
import { Thumbnail } from "../learn/Thumbnail";
import { Icon } from "../ui/Icon";
import { readStudy, readStudyFile } from "./sharing";
import { extentOf, openStudy, type SavedStudy, studies, studyLink } from "./studies";
import { gameAt, lineThrough } from "./tree";
import "../learn/learn.css";
import "../learn/games/games.css";
import "./study.css";

const PAGE_LENGTH = 20;

function remove(id: string, saved: SavedStudy): void {
  studies.remove(id);
  const action = { label: "Undo", run: () => studies.put(id, saved) };
  notify({ text: "The study was removed.", action, seconds: 12 });
}

function detailsOf(tree: Tree, changedAt: number): string {
  return [
    ...(isStandard(tree) ? [] : [`${tree.width} × ${tree.height}`]),
    extentOf(tree),
    new Date(changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ].join(" · ");
}

function Entry({ id, saved }: { id: string; saved: SavedStudy }): JSX.Element {
  const tree = useMemo(() => readTree(rules, saved.text), [saved.text]);
  const name = tree.name || "Unnamed analysis";
  return (
    <li>
      <Link to={studyLink(tree, id)}>
        <Thumbnail game={gameAt(tree, lineThrough(tree))} />
        <span class="study-name">
          <b>{name}</b> <small>{detailsOf(tree, saved.changedAt)}</small>
        </span>
      </Link>
      <button
        type="button"
        class="icon-button"
        aria-label={`Remove the study: ${name}`}
        onClick={() => remove(id, saved)}
      >
        <Icon name="clear" />
      </button>
    </li>
  );
}

function Import(): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const open = (read: ReturnType<typeof readStudy>): void => {
    if ("fault" in read) setFault(read.fault);
    else openStudy(read);
  };
  const takeFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) void readStudyFile(file).then(open);
    // Or choosing the same file again would go unnoticed.
    currentTarget.value = "";
  };
  return (
    <div class="card study-import">
      <textarea
        class="field"
        aria-label="Text of a study"
        placeholder="D1 D2 {a note} (C1 C2) E1"
        rows={3}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {fault && (
        <p class="fault" role="alert">
          {capitalized(fault)}.
        </p>
      )}
      <div class="button-row">
        <button
          type="button"
          class="button primary"
          disabled={!text.trim()}
          onClick={() => open(readStudy(text))}
        >
          Import
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <input ref={picker} type="file" hidden onChange={takeFile} />
      </div>
    </div>
  );
}

export function StudiesPage(): JSX.Element {
  const entries = [...studies.get()].sort(([, one], [, other]) => other.changedAt - one.changedAt);
  const [shown, setShown] = useState(PAGE_LENGTH);
  return (
    <main class="page learn-page">
      <h1>Studies</h1>
      <p class="lede">
        An analysis with a name, a note or a variation is kept in this browser. The export in{" "}
        <Link to={GAMES}>My games</Link> carries them all.
      </p>
      <div class="section-heading">
        <h2>Your studies</h2>
        <Link to="?pos=" class="button">
          New analysis
        </Link>
      </div>
      {entries.length > 0 ? (
        <ol class="card game-list" aria-label="Studies">
          {entries.slice(0, shown).map(([id, saved]) => (
            <Entry key={id} id={id} saved={saved} />
          ))}
        </ol>
      ) : (
        <p class="card muted">
          There are none yet. In an analysis, step back and try another move.
        </p>
      )}
      {entries.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE_LENGTH)}>
          Show more
        </button>
      )}
      <h2>Import a study</h2>
      <Import />
    </main>
  );
}
