/** The file in which all that a player has leaves one browser and enters another. */
import { EngineError, position, read, write } from "dropfour";
import * as v from "valibot";
import { runJob } from "../../engine/client";
import { MOST_CHARACTERS, READ_MIB } from "../../engine/limits";
import { rules } from "../../engine/rules";
import { EndingSchema, type FinishedGame } from "../../game/finished";
import { ColorSchema, LevelSchema, ModeSchema, ResultSchema, SizeSchema } from "../../game/schemas";
import { exportRecords, importRecords } from "../../storage/backup";
import { newId } from "../../storage/records";
import { detailsIn, fieldOf, hasDayFirst } from "./columns";
import { addGames, type Entry } from "./list";

const FORMAT = "dropfour-games";
const VERSION = 1;
const MOST_MIB = 16;
const MOST_LISTED_GAMES = 2000;

const ArchiveSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.array(v.unknown()),
  records: v.optional(v.record(v.string(), v.unknown())),
});

const MoveCount = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));

const EntrySchema = v.object({
  id: v.optional(v.string()),
  ...SizeSchema.entries,
  first: ColorSchema,
  moves: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
  mode: ModeSchema,
  level: v.nullish(LevelSchema, null),
  finished_at: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
  you: v.optional(ColorSchema),
  opponent: v.optional(v.string()),
  ending: v.optional(EndingSchema),
  result: v.fallback(v.optional(ResultSchema), undefined),
  given: MoveCount,
  derived: MoveCount,
});

export interface ImportReport {
  readonly added: number;
  /** Already in the list. */
  readonly known: number;
  /** The names of the other records that came in, such as "puzzle.ID". */
  readonly records: readonly string[];
  /** Each names a place in the file and what is wrong there. */
  readonly faults: readonly string[];
}

/** A game to add, or why it cannot be. */
type Candidate = Entry | string;

interface Contents {
  readonly games: readonly Candidate[];
  readonly records?: Record<string, unknown>;
}

const refusal = (fault: string): Contents => ({ games: [fault] });

export function exportAll(list: readonly Entry[]): string {
  const entries = list.map(([id, { game, finishedAt, ...rest }]) => ({
    id,
    ...game,
    moves: write(rules, game),
    ...rest,
    finished_at: new Date(finishedAt).toISOString(),
  }));
  const file = { format: FORMAT, version: VERSION, games: entries, records: exportRecords() };
  return `${JSON.stringify(file, null, 2)}\n`;
}

type Played = Omit<FinishedGame, "result"> & Partial<FinishedGame>;

/** Where the board shows the result, it comes from the engine, whatever a file says. */
function finished(place: string, played: Played, id?: string): Candidate {
  const { over, winner } = position(rules, played.game);
  const result = over ? (winner ?? "draw") : played.ending && played.result;
  if (!result) return `${place}: the game is not finished`;
  // Under its own id, a game that also comes as the one in play is not kept a second time.
  return [id || newId(), { ...played, result }];
}

function fromEntry(data: unknown, index: number): Candidate {
  const place = `Game ${index + 1}`;
  const entry = v.safeParse(EntrySchema, data);
  if (!entry.success) {
    const field = v.getDotPath(entry.issues[0]);
    return `${place}: ${field ? `“${field}” is missing or wrong` : "it is not a game"}`;
  }
  const { id, width, height, first, moves, finished_at, ...rest } = entry.output;
  try {
    const game = read(rules, moves, { format: "moves", size: { width, height }, first });
    return finished(place, { game, ...rest, finishedAt: finished_at }, id);
  } catch (error) {
    if (error instanceof EngineError) return `${place}: ${error.message}`;
    throw error;
  }
}

function fromArchive(text: string): Contents {
  const archive = v.safeParse(v.pipe(v.string(), v.parseJson(), ArchiveSchema), text);
  if (!archive.success) return refusal("The file is damaged: it is not a whole list of games");
  const { version, games, records } = archive.output;
  if (version > VERSION) return refusal(`The file has version ${version}, from a newer dropfour`);
  return { games: games.map(fromEntry), records };
}

async function fromMoveLists(bytes: Uint8Array, savedAt: number): Promise<Candidate[]> {
  const request = { input: bytes, most: MOST_LISTED_GAMES };
  const { records, isWhole } = await runJob("readPositions", request, { urgent: true });
  if (!isWhole) return [`The file is over ${MOST_LISTED_GAMES} games or ${READ_MIB} MiB: split it`];
  const isDayFirst = hasDayFirst(records.map(({ row = [] }) => fieldOf(row, "date")));
  return records.map((record) => {
    const place = `Line ${record.line}`;
    if (!record.game) return `${place}: ${record.error}`;
    if (!record.hasHistory) return `${place}: a board does not tell the order of its moves`;
    const { game, row = [] } = record;
    const details = detailsIn(row, game, isDayFirst);
    if (typeof details === "string") return `${place}: ${details}`;
    const finishedAt = details.finishedAt ?? savedAt;
    return finished(place, { game, mode: "two-players", level: null, ...details, finishedAt });
  });
}

function decode(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}

async function contentsOf(file: File): Promise<Contents> {
  if (file.size > MOST_MIB * 2 ** 20) {
    return refusal(`The file is over ${MOST_MIB} MiB, which is more than fits here`);
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decode(bytes);
    const found: Contents = text.includes(`"${FORMAT}"`)
      ? fromArchive(text)
      : { games: await fromMoveLists(bytes, file.lastModified) };
    return found.games.length || found.records ? found : refusal("The file holds no games");
  } catch (error) {
    return refusal(`The file could not be read: ${error instanceof Error ? error.message : error}`);
  }
}

/** Games come from the file's list, where each is checked and known by more than its name. */
const isCarried = ([name]: [string, unknown]): boolean => !/^(finished|report)\./.test(name);

/** Takes in an export, or a file of games in any notation that the engine reads. */
export async function importFile(file: File): Promise<ImportReport> {
  const { games: candidates, records = {} } = await contentsOf(file);
  const merged = importRecords(Object.fromEntries(Object.entries(records).filter(isCarried)));
  const games = candidates.filter((each) => typeof each !== "string");
  const added = addGames(games);
  const faults = [
    ...candidates.filter((each) => typeof each === "string"),
    ...merged.refused.map((name) => `The record “${name}” is damaged`),
  ];
  return {
    added,
    known: games.length - added,
    records: [...merged.added, ...merged.updated],
    faults,
  };
}
