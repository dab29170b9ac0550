/** The texts in localStorage, by name. Nothing here throws, whatever state the storage is in. */
import { type Signal, signal } from "@preact/signals";

const PREFIX = "dropfour.";
export const ASIDE = "set-aside.";

export const storageTrouble = signal<"unsaved" | "set-aside" | null>(null);

/** What storage would not take, kept for this visit. Null stands for a removed record. */
const unsaved = new Map<string, string | null>();
/** Unreadable records for which there was no room aside. They are never written over. */
const untouchable = new Set<string>();
/** Counts the changes to each kind of record, which is a name up to its first dot. */
const revisions = new Map<string, Signal<number>>();

function revisionOf(name: string): Signal<number> {
  const [kind = ""] = name.split(".", 1);
  const revision = revisions.get(kind) ?? signal(0);
  revisions.set(kind, revision);
  return revision;
}

/** Makes whatever has read a record of this kind read it again. */
export function refresh(name: string): void {
  const revision = revisionOf(name);
  revision.value = revision.peek() + 1;
}

/** Makes the running component or computed value follow the records of this kind. */
export const follow = (name: string): void => void revisionOf(name).value;

export function readText(name: string): string | null {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

function tryToWrite(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

function store(name: string, text: string | null): void {
  if (!untouchable.has(name) && tryToWrite(name, text)) {
    unsaved.delete(name);
  } else {
    unsaved.set(name, text);
    storageTrouble.value = "unsaved";
  }
}

export function writeText(name: string, text: string | null): void {
  store(name, text);
  refresh(name);
}

/** Keeps a copy where nothing reads it or writes over it. False if there is no room. */
export const copyAside = (name: string, text: string): boolean =>
  tryToWrite(`${ASIDE}${name}.${newId()}`, text);

export function setAside(name: string, text: string): void {
  if (copyAside(name, text)) storageTrouble.value = "set-aside";
  else untouchable.add(name);
  store(name, null);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const nameOf = (key: string): string => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : "");

export function namesFrom(prefix: string): string[] {
  const names = new Set([...storedKeys().map(nameOf), ...unsaved.keys()]);
  return [...names].filter((name) => name !== "" && name.startsWith(prefix));
}

/** Unique across tabs. crypto.randomUUID would need HTTPS. */
export function newId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), ...random].map((part) => part.toString(36)).join("");
}

function refreshAll(): void {
  for (const kind of revisions.keys()) refresh(kind);
}

addEventListener("storage", ({ key }) => (key === null ? refreshAll() : refresh(nameOf(key))));
// A page that the browser kept frozen for Back has heard nothing of other tabs.
addEventListener("pageshow", ({ persisted }) => persisted && refreshAll());
