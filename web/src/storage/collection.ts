import { computed, type ReadonlySignal } from "@preact/signals";
import { type Format, readRecord, removeRecord, writeRecord } from "./records";
import { follow, namesFrom } from "./texts";

/** Items under one key each, so that tabs which add at the same moment lose nothing. */
export class Collection<Item> {
  readonly #prefix: string;
  readonly #format: Format<Item>;
  readonly #items: ReadonlySignal<ReadonlyMap<string, Item>> = computed(() => this.#read());

  constructor(kind: string, format: Format<Item>) {
    this.#prefix = `${kind}.`;
    this.#format = format;
  }

  /** By id, in no particular order. A component that calls this follows the changes. */
  get(): ReadonlyMap<string, Item> {
    return this.#items.value;
  }

  put(id: string, item: Item): void {
    writeRecord(this.#prefix + id, this.#format, item);
  }

  remove(id: string): void {
    removeRecord(this.#prefix + id);
  }

  #read(): Map<string, Item> {
    follow(this.#prefix);
    const items = new Map<string, Item>();
    for (const name of namesFrom(this.#prefix)) {
      const item = readRecord(name, this.#format);
      if (item !== undefined) items.set(name.slice(this.#prefix.length), item);
    }
    return items;
  }
}
