import { type PositionRecord, position, type ReadOptions, write } from "dropfour";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { standing } from "../analyse/Status";
import { offered } from "../app/offered";
import { navigate, onNavigation } from "../app/router";
import { Diagram } from "../board/Diagram";
import { READ_BYTES, READ_MIB } from "../engine/limits";
import { rules } from "../engine/rules";
import { useJob } from "../engine/useJob";
import { linkTo } from "../game/links";
import { capitalized } from "../game/words";
import { PastedStudy, useStudyIn } from "../study/PastedStudy";
import { openStudy } from "../study/studies";
import { Select } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { ImportOptions } from "./ImportOptions";
import { Onward } from "./Onward";
import "./setup.css";

const MOST_RECORDS = 500;
const TOO_LARGE = `the page reads ${READ_MIB} MiB, and this does not end there; use the dropfour program`;

interface Input {
  /** Stands for the content, which may be too large to compare. */
  readonly serial: number;
  readonly content: string | Uint8Array;
  readonly refusal?: string;
}

let lastSerial = 0;

async function inputOf(content: string | File): Promise<Input> {
  const serial = ++lastSerial;
  // Several lines are read as a file would be, where "4453 1" is a position and its score.
  if (typeof content === "string")
    return {
      serial,
      content: content.trim().includes("\n") ? new TextEncoder().encode(content) : content,
    };
  try {
    // One byte more shows that the file goes on.
    const start = content.slice(0, READ_BYTES + 1);
    return { serial, content: new Uint8Array(await start.arrayBuffer()) };
  } catch {
    return { serial, content: "", refusal: `“${content.name}” could not be read` };
  }
}

const COLUMN_CODES = ["NO_MOVES_HEADING", "TWIN_HEADINGS", "COLUMN_CHOSEN"];

function leavesColumnOpen(record: PositionRecord | undefined): boolean {
  const messages = !record ? [] : record.game ? record.notes : [record.refusal];
  return messages.some(({ code }) => COLUMN_CODES.includes(code));
}

/** The position with the most discs: in a chat, that is the latest board and no stray number. */
function bestIndex(records: readonly PositionRecord[]): number {
  const discs = records.map((record) => record.game?.moves.length ?? -1);
  return discs.indexOf(Math.max(...discs));
}

function Reading({ record, several }: { record: PositionRecord; several: boolean }): JSX.Element {
  if (!record.game) {
    const text = several || record.line > 1 ? `line ${record.line}: ${record.error}` : record.error;
    return <p class="setup-fault">{capitalized(text)}.</p>;
  }
  const reached = position(rules, record.game);
  return (
    <div class="import-preview">
      <Diagram position={reached} label="The position that was read." />
      <div>
        <b>{standing(reached)}</b>
        {record.derived > 0 && (
          <p>
            The order of {record.derived < record.game.moves.length && "the first "}moves was worked
            out from the board.
          </p>
        )}
        {record.notes.map(({ text }) => (
          <p key={text}>{capitalized(text)}.</p>
        ))}
      </div>
    </div>
  );
}

const summary = (record: PositionRecord): string =>
  `Line ${record.line}: ${record.game ? write(rules, record.game) : "refused"}`;

export function ImportDialog({ content }: { content: string | File }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [input, setInput] = useState<Input>();
  const [options, setOptions] = useState<ReadOptions>({ adviceFor: "page" });
  const [chosen, setChosen] = useState<number>();
  const [isConfirmed, setConfirmed] = useState(false);
  const isTypingLines = useRef(false);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    return onNavigation(() => {
      offered.value = null;
    });
  }, []);
  useEffect(() => {
    setChosen(undefined);
    void inputOf(content).then((read) => read.serial === lastSerial && setInput(read));
  }, [content]);

  const key = JSON.stringify([input?.serial, options]);
  const request = input ? { input: input.content, options, most: MOST_RECORDS } : null;
  const job = useJob("readPositions", request, { key, urgent: true });
  const { records = [], isWhole = true } = job.value ?? {};
  const index = chosen !== undefined && chosen < records.length ? chosen : bestIndex(records);
  const record = records[index];
  const isBlank = typeof content === "string" && !content.trim();
  const absence = isWhole ? "it holds no position" : TOO_LARGE;
  const nothing = job.done && !record && !isBlank ? absence : undefined;
  const refusal = input?.refusal ?? job.refusal ?? nothing;
  const found = record?.game ? { game: record.game, derived: record.derived } : null;
  const study = useStudyIn(content);

  // Enter may come before the reader has answered.
  const isRead = job.done && input?.serial === lastSerial && study !== undefined;
  useEffect(() => {
    if (!isConfirmed || !isRead) return;
    setConfirmed(false);
    if (study) openStudy(study);
    else if (found) navigate(linkTo(found.game, { derived: found.derived }));
  }, [isConfirmed, isRead]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const target = event.target as Element;
    const startsLine = target.matches("textarea") && isTypingLines.current;
    if (target.matches("button, select, [type=file]") || startsLine || (isRead && !found && !study))
      return;
    event.preventDefault();
    setConfirmed(true);
  };

  return (
    <dialog
      ref={dialog}
      class="card import-dialog"
      aria-labelledby="import-title"
      onKeyDown={onKeyDown}
      onClose={() => {
        offered.value = null;
      }}
    >
      <h2 id="import-title">Open a position</h2>
      <textarea
        aria-label="Position"
        placeholder={
          typeof content === "string"
            ? "Moves such as 4453, a grid, a link, JSON or CSV"
            : content.name
        }
        rows={4}
        spellcheck={false}
        autocapitalize="off"
        value={typeof content === "string" ? content : ""}
        onInput={({ currentTarget }) => {
          // The first rows of a grid that is being typed may already be a smaller board.
          const added = currentTarget.value.length - `${content}`.length;
          isTypingLines.current = currentTarget.value.includes("\n") && Math.abs(added) <= 2;
          offered.value = currentTarget.value;
        }}
      />
      <label class="button import-file">
        Choose a file
        <input
          type="file"
          class="visually-hidden"
          onChange={({ currentTarget }) => {
            offered.value = currentTarget.files?.[0] ?? content;
          }}
        />
      </label>
      {study ? (
        <PastedStudy tree={study} />
      ) : (
        <>
          {records.length > 1 && (
            <Select
              label="Positions"
              options={records.map((each, index) => [index, summary(each)])}
              value={index}
              onChange={setChosen}
            />
          )}
          <div class="import-reading" role="status">
            {!isWhole && record && <p>There is more: the list stops after {records.length}.</p>}
            {refusal ? (
              <p class="setup-fault">{capitalized(refusal)}.</p>
            ) : (
              record && <Reading record={record} several={records.length > 1} />
            )}
          </div>
          <ImportOptions
            options={options}
            offersColumn={leavesColumnOpen(record)}
            onChange={setOptions}
          />
          <Onward found={found} />
        </>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label="Close"
        onClick={() => dialog.current?.close()}
      >
        <Icon name="close" />
      </button>
    </dialog>
  );
}
