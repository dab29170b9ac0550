import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link } from "../../app/router";
import { finishedGames } from "../../game/finished";
import { download } from "../../ui/share";
import { counted } from "../words";
import { exportAll, type ImportReport, importFile } from "./archive";
import { GameList } from "./GameList";
import { Habits } from "./Habits";
import type { Entry } from "./list";
import { ReviewForm } from "./ReviewForm";
import { useReviews } from "./reports";
import "../learn.css";
import "./games.css";

const FAULTS_SHOWN = 5;

const exportFile = (entries: readonly Entry[]): void =>
  download("dropfour-games.json", exportAll(entries), "application/json");

const RECORD_NOUNS: Record<string, string> = {
  study: "study",
  puzzle: "puzzle",
  point: "point",
  card: "course card",
};

/** Such as "Also 1 study, 12 puzzles, 3 other records." */
function othersIn(records: readonly string[]): string {
  const nouns = records.map((name) => RECORD_NOUNS[name.split(".")[0] ?? ""] ?? "other record");
  const counts = [...new Set(nouns)].map((noun) =>
    counted(nouns.filter((each) => each === noun).length, noun),
  );
  return counts.length ? ` Also ${counts.join(", ")}.` : "";
}

function Imported({ added, known, records, faults }: ImportReport): JSX.Element {
  return (
    <div class="card import-report">
      <p>
        {counted(added, "game")} added{known > 0 && `, ${known} already here`}.{othersIn(records)}
      </p>
      {faults.slice(0, FAULTS_SHOWN).map((fault) => (
        <p key={fault} class="fault">
          {fault}.
        </p>
      ))}
      {faults.length > FAULTS_SHOWN && <p>{faults.length - FAULTS_SHOWN} more were refused.</p>}
    </div>
  );
}

export function GamesPage(): JSX.Element {
  const entries = [...finishedGames.get()].sort(
    ([, one], [, other]) => other.finishedAt - one.finishedAt,
  );
  const games = entries.map(([, finished]) => finished);
  useReviews(games);
  const [imported, setImported] = useState<ImportReport>();
  const picker = useRef<HTMLInputElement>(null);

  const take = (file: File | undefined): void => {
    if (file) void importFile(file).then(setImported);
    // Or choosing the same file again would go unnoticed.
    if (picker.current) picker.current.value = "";
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    take(file);
  };

  return (
    <main class="page learn-page" onDrop={onDrop}>
      <h1>My games</h1>
      <p class="lede">Every game that you finish is kept in this browser, ready to review.</p>
      {games.length > 0 && <Habits games={games} />}
      <h2>Review any game</h2>
      <ReviewForm />
      <div class="section-heading">
        <h2>Finished games</h2>
        <button type="button" class="button" onClick={() => exportFile(entries)}>
          Export
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => take(currentTarget.files?.[0])}
        />
      </div>
      <p class="muted export-note">
        An export holds your games, studies, scores and progress. Import also takes a table of
        games, with their date, opponent and colour.
      </p>
      <div role="status">{imported && <Imported {...imported} />}</div>
      {games.length > 0 ? (
        <GameList entries={entries} />
      ) : (
        <p class="card muted">
          There are none yet. <Link to="">Play a game</Link> to its end, and it appears here.
        </p>
      )}
    </main>
  );
}
