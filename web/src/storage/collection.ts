import {
  type Format,
  readRecord,
  recordNames,
  removeRecord,
  watchOtherTabs,
  writeRecord,
} from "./records";
import { type Observable, Store } from "./store";

/** Items under one key each, so that tabs which add at the same moment lose nothing. */
export class Collection<Item> implements Observable<ReadonlyMap<string, Item>> {
  readonly #prefix: string;
  readonly #format: Format<Item>;
  readonly #changes = new Store(null);
  /** Null until somebody asks, and again after each change. */
  #items: Map<string, Item> | null = null;

  constructor(name: string, format: Format<Item>) {
    this.#prefix = `${name}.`;
    this.#format = format;
    watchOtherTabs(
      (changed) => changed.startsWith(this.#prefix),
      () => this.#changed(),
    );
  }

  /** By id, in no particular order. */
  get(): ReadonlyMap<string, Item> {
    this.#items ??= this.#read();
    return this.#items;
  }

  put(id: string, item: Item): void {
    writeRecord(this.#prefix + id, this.#format, item);
    this.#changed();
  }

  remove(id: string): void {
    removeRecord(this.#prefix + id);
    this.#changed();
  }

  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  #changed(): void {
    this.#items = null;
    this.#changes.set(null);
  }

  #read(): Map<string, Item> {
    const items = new Map<string, Item>();
    for (const name of recordNames(this.#prefix)) {
      const item = readRecord(name, this.#format);
      if (item !== undefined) items.set(name.slice(this.#prefix.length), item);
    }
    return items;
  }
}
