/** The file in which finished games leave one browser and enter another. */
import { EngineError, type Game, position, read, write } from "dropfour";
import * as v from "valibot";
import { runJob } from "../../engine/client";
import { MOST_CHARACTERS, READ_MIB } from "../../engine/limits";
import { rules } from "../../engine/rules";
import { type FinishedGame, finishedGames } from "../../game/finished";
import { ColorSchema, LevelSchema, ModeSchema, SizeSchema } from "../../game/schemas";
import { sizeKey } from "../../game/sizes";
import { newId } from "../../storage/records";

const FORMAT = "dropfour-games";
const VERSION = 1;
const MOST_BYTES = 2 * 2 ** 20;
const MOST_LISTED_GAMES = 2000;

const ArchiveSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.array(v.unknown()),
});

const EntrySchema = v.object({
  ...SizeSchema.entries,
  first: ColorSchema,
  moves: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
  mode: ModeSchema,
  level: v.nullish(LevelSchema, null),
  finished_at: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
});

export interface ImportReport {
  readonly added: number;
  /** Already in the list. */
  readonly known: number;
  /** Each names a place in the file and what is wrong there. */
  readonly faults: readonly string[];
}

/** A game to add, or why it cannot be. */
type Candidate = FinishedGame | string;

export const gameKey = (game: Game): string =>
  `${sizeKey(game)}.${game.first}.${game.moves.join("")}`;

const identity = ({ game, finishedAt }: FinishedGame): string => `${gameKey(game)} ${finishedAt}`;

/** Adds the games that the list lacks, and returns how many those were. */
export function addGames(games: readonly FinishedGame[]): number {
  const missing = new Map(games.map((game) => [identity(game), game]));
  for (const present of finishedGames.get().values()) missing.delete(identity(present));
  for (const game of missing.values()) finishedGames.put(newId(), game);
  return missing.size;
}

export function exportGames(games: readonly FinishedGame[]): string {
  const entries = games.map(({ game, mode, level, result, finishedAt }) => ({
    ...game,
    moves: write(rules, game),
    mode,
    level,
    result,
    finished_at: new Date(finishedAt).toISOString(),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, games: entries }, null, 2)}\n`;
}

/** The result always comes from the engine, whatever a file says. */
function finished(place: string, played: Omit<FinishedGame, "result">): Candidate {
  const { over, winner } = position(rules, played.game);
  return over ? { ...played, result: winner ?? "draw" } : `${place}: the game is not finished`;
}

function fromEntry(data: unknown, index: number): Candidate {
  const place = `Game ${index + 1}`;
  const entry = v.safeParse(EntrySchema, data);
  if (!entry.success) {
    const field = v.getDotPath(entry.issues[0]);
    return `${place}: ${field ? `“${field}” is missing or wrong` : "it is not a game"}`;
  }
  const { width, height, first, moves, mode, level, finished_at } = entry.output;
  try {
    const game = read(rules, moves, { format: "moves", size: { width, height }, first });
    return finished(place, { game, mode, level, finishedAt: finished_at });
  } catch (error) {
    if (error instanceof EngineError) return `${place}: ${error.message}`;
    throw error;
  }
}

function fromArchive(text: string): Candidate[] {
  const archive = v.safeParse(v.pipe(v.string(), v.parseJson(), ArchiveSchema), text);
  if (!archive.success) return ["The file is damaged: it is not a whole list of games"];
  const { version, games } = archive.output;
  if (version > VERSION) return [`The file has version ${version}, from a newer dropfour`];
  return games.map(fromEntry);
}

async function fromMoveLists(bytes: Uint8Array, finishedAt: number): Promise<Candidate[]> {
  const request = { input: bytes, most: MOST_LISTED_GAMES };
  const { records, isWhole } = await runJob("readPositions", request, { urgent: true });
  if (!isWhole) return [`The file is over ${MOST_LISTED_GAMES} games or ${READ_MIB} MiB: split it`];
  return records.map((record) => {
    const place = `Line ${record.line}`;
    if (!record.game) return `${place}: ${record.error}`;
    if (!record.hasHistory) return `${place}: a board does not tell the order of its moves`;
    return finished(place, { game: record.game, mode: "two-players", level: null, finishedAt });
  });
}

function decode(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}

async function candidatesIn(file: File): Promise<Candidate[]> {
  if (file.size > MOST_BYTES) return ["The file is over 2 MiB, which is more than fits here"];
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decode(bytes);
    const found = text.includes(`"${FORMAT}"`)
      ? fromArchive(text)
      : await fromMoveLists(bytes, file.lastModified);
    return found.length ? found : ["The file holds no games"];
  } catch (error) {
    return [`The file could not be read: ${error instanceof Error ? error.message : error}`];
  }
}

/** Adds an exported list, or a file of games in any notation that the engine reads. */
export async function importGames(file: File): Promise<ImportReport> {
  const candidates = await candidatesIn(file);
  const games = candidates.filter((each) => typeof each !== "string");
  const added = addGames(games);
  const faults = candidates.filter((each) => typeof each === "string");
  return { added, known: games.length - added, faults };
}
