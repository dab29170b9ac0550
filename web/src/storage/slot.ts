import { computed, type ReadonlySignal } from "@preact/signals";
import { type Format, readRecord, writeRecord } from "./records";
import { follow, readText, refresh } from "./texts";

/** One stored object, such as the settings, kept in step between tabs. */
export class Slot<Data extends object> {
  readonly #name: string;
  readonly #format: Format<Data>;
  readonly #data: ReadonlySignal<Data>;

  constructor(name: string, format: Format<Data>, initial: Data) {
    this.#name = name;
    this.#format = format;
    const text = computed(() => {
      follow(name);
      return readText(name);
    });
    this.#data = computed(() => (text.value !== null && readRecord(name, format)) || initial);
  }

  /** The same object until the record changes. A component that calls this follows it. */
  get(): Data {
    return this.#data.value;
  }

  /** Takes in a change by another tab of which no word has come yet, and says if there was one. */
  catchUp(): boolean {
    const known = this.#data.peek();
    refresh(this.#name);
    return known !== this.#data.peek();
  }

  set(data: Data): void {
    writeRecord(this.#name, this.#format, data);
  }

  update(changes: Partial<Data>): void {
    this.catchUp();
    this.set({ ...this.#data.peek(), ...changes });
  }
}
