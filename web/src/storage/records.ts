/** Versioned records. A damaged or newer one is moved aside, and never written over. */
import * as v from "valibot";
import { askToKeepData } from "./persistence";
import { readText, setAside, writeText } from "./texts";

export { newId } from "./texts";

export interface Format<Data> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** Turns the data of an earlier version into this one's. */
  readonly upgrade?: (data: unknown, version: number) => unknown;
  /** Of two records with one name, an import keeps the higher. Default: the later written. */
  readonly rank?: (data: Data) => number;
  /** An import keeps both records instead. Only for a collection. */
  readonly keepBoth?: boolean;
}

/** It carries the rules for merging, so that an import needs to know no kind of record. */
export const EnvelopeSchema = v.object({
  version: v.number(),
  data: v.unknown(),
  rank: v.optional(v.number()),
  keepBoth: v.optional(v.boolean()),
});

export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

function decode<Data>(text: string, format: Format<Data>): Data {
  const { version, data } = v.parse(EnvelopeSchema, JSON.parse(text));
  if (version === format.version) return v.parse(format.schema, data);
  if (version > format.version || !format.upgrade) throw new Error(`version ${version}`);
  return v.parse(format.schema, format.upgrade(data, version));
}

/** Undefined if there is none. A damaged or newer record is first moved aside. */
export function readRecord<Data>(name: string, format: Format<Data>): Data | undefined {
  const text = readText(name);
  if (text === null) return undefined;
  try {
    return decode(text, format);
  } catch {
    setAside(name, text);
    return undefined;
  }
}

export function writeRecord<Data>(name: string, format: Format<Data>, data: Data): void {
  // Another tab, of a newer release perhaps, may have written here since the last read.
  readRecord(name, format);
  const { version, rank = Date.now, keepBoth } = format;
  const envelope: Envelope = { version, data, rank: rank(data), keepBoth };
  writeText(name, JSON.stringify(envelope));
  askToKeepData();
}

export function removeRecord(name: string): void {
  if (readText(name) !== null) writeText(name, null);
}
