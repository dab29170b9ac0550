/** Every record of every kind, for a file that leaves one browser and is merged into another. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { type Envelope, EnvelopeSchema } from "./records";
import { ASIDE, copyAside, namesFrom, readText, writeText } from "./texts";

/** Records whose names begin so stay in this browser: files get passed around. */
export const SECRET = "secret.";

/** The names of a file's records, such as "finished.ID", by what became of them. */
export interface Merged {
  readonly added: string[];
  /** They outranked the ones here, which were copied aside. */
  readonly updated: string[];
  /** The same is here already, or one that ranks as high. */
  readonly known: string[];
  /** They are not records. */
  readonly refused: string[];
}

const StoredSchema = v.pipe(v.string(), v.parseJson(), EnvelopeSchema);

function envelopeAt(name: string): Envelope | undefined {
  const stored = v.safeParse(StoredSchema, readText(name));
  return stored.success ? stored.output : undefined;
}

export function exportRecords(): Record<string, Envelope> {
  const names = namesFrom("").filter((name) => !name.startsWith(ASIDE) && !name.startsWith(SECRET));
  return Object.fromEntries(
    names.sort().flatMap((name) => {
      const envelope = envelopeAt(name);
      return envelope ? [[name, envelope]] : [];
    }),
  );
}

/** A record without a rank neither replaces another nor is replaced. */
const outranks = (theirs: Envelope, ours: Envelope): boolean =>
  theirs.version <= ours.version && (theirs.rank ?? -Infinity) > (ours.rank ?? Infinity);

function merge(name: string, theirs: Envelope): keyof Merged {
  const text = readText(name);
  const ours = envelopeAt(name);
  if (ours && JSON.stringify(ours.data) === JSON.stringify(theirs.data)) return "known";
  // The copy's name follows from the record, so a second import finds it there.
  if (ours && theirs.keepBoth) return merge(`${name}-${theirs.rank}`, theirs);
  if (ours && !outranks(theirs, ours)) return "known";
  if (text !== null && !copyAside(name, text)) return "known";
  writeText(name, JSON.stringify(theirs));
  return ours ? "updated" : "added";
}

/** Merges what `exportRecords` gave. Each record's data is checked when its page first reads it. */
export function importRecords(records: unknown): Merged {
  const merged: Merged = { added: [], updated: [], known: [], refused: [] };
  batch(() => {
    for (const [name, record] of Object.entries(records instanceof Object ? records : {})) {
      const theirs = v.safeParse(EnvelopeSchema, record);
      merged[theirs.success ? merge(name, theirs.output) : "refused"].push(name);
    }
  });
  return merged;
}
