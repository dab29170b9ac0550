/** Versioned records in localStorage. Nothing here throws, whatever state the storage is in. */
import * as v from "valibot";
import { Store } from "./store";

export interface Format<Data> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** Turns the data of an earlier version into this one's. */
  readonly upgrade?: (data: unknown, version: number) => unknown;
}

const PREFIX = "dropfour.";
const ASIDE_PREFIX = `${PREFIX}set-aside.`;
const Envelope = v.object({ version: v.number(), data: v.unknown() });

export const storageTrouble = new Store<"unsaved" | "set-aside" | null>(null);

/** What storage would not take, kept for this visit. Null stands for a removed record. */
const unsaved = new Map<string, string | null>();
/** Unreadable records for which there was no room aside. They are never written over. */
const untouchable = new Set<string>();

function readText(name: string): string | null {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

function tryToWrite(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function writeText(name: string, text: string | null): void {
  if (!untouchable.has(name) && tryToWrite(PREFIX + name, text)) {
    unsaved.delete(name);
    return;
  }
  unsaved.set(name, text);
  if (storageTrouble.get() !== "unsaved") storageTrouble.set("unsaved");
}

function setAside(name: string, text: string): void {
  if (tryToWrite(`${ASIDE_PREFIX}${name}.${newId()}`, text)) storageTrouble.set("set-aside");
  else untouchable.add(name);
  writeText(name, null);
}

function decode<Data>(text: string, format: Format<Data>): Data {
  const { version, data } = v.parse(Envelope, JSON.parse(text));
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
  writeText(name, JSON.stringify({ version: format.version, data }));
}

export function removeRecord(name: string): void {
  if (readText(name) !== null) writeText(name, null);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const nameOf = (key: string): string => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : "");

export function recordNames(prefix: string): string[] {
  const names = new Set([...storedKeys().map(nameOf), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(prefix));
}

/** Calls `listener` when another tab changes a record that `concerns` it, or clears them all. */
export function watchOtherTabs(concerns: (name: string) => boolean, listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || concerns(nameOf(key))) listener();
  });
}

/** Unique across tabs. crypto.randomUUID would need HTTPS. */
export function newId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), ...random].map((part) => part.toString(36)).join("");
}
