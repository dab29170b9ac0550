import { type Format, readRecord, watchOtherTabs, writeRecord } from "./records";
import { type Observable, Store } from "./store";

/** One stored object, such as the settings, kept in step between tabs. */
export class Slot<Data extends object> implements Observable<Data> {
  readonly #name: string;
  readonly #format: Format<Data>;
  readonly #read: () => Data;
  readonly #store: Store<Data>;

  constructor(name: string, format: Format<Data>, initial: Data) {
    this.#name = name;
    this.#format = format;
    this.#read = () => readRecord(name, format) ?? initial;
    this.#store = new Store(this.#read());
    watchOtherTabs(
      (changed) => changed === name,
      () => this.#store.set(this.#read()),
    );
  }

  get(): Data {
    return this.#store.get();
  }

  update(changes: Partial<Data>): void {
    const data = { ...this.#read(), ...changes };
    writeRecord(this.#name, this.#format, data);
    this.#store.set(data);
  }

  subscribe(listener: () => void): () => void {
    return this.#store.subscribe(listener);
  }
}
