/** In the order of the C library's `df_status`, from `DF_ERROR_ARGUMENT`. */
const CODES = [
  "argument",
  "memory",
  "size",
  "no-such-column",
  "column-full",
  "game-over",
  "nothing-to-undo",
  "input",
  "book",
  "io",
  "unsupported",
] as const;
const FIRST_STATUS = 3;

export type ErrorCode = (typeof CODES)[number];

/** A refusal by the engine. The message names the cause and the place, for a person. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function errorCode(status: number): ErrorCode {
  return CODES[status - FIRST_STATUS] ?? "unsupported";
}

/** WebAssembly would silently turn 3.5, NaN or 2 ** 32 + 3 into another number. */
export function wholeNumber(name: string, value: number): number {
  if (typeof value !== "number" || value !== (value | 0)) {
    throw new EngineError("argument", `${name} must be a whole number, not ${String(value)}`);
  }
  return value;
}

/** Taking null apart would throw a TypeError, and taking a number apart would ignore it. */
export function objectOf<Value>(name: string, value: Value): Value {
  if (typeof value !== "object" || value === null) {
    throw new EngineError("argument", `${name} must be an object, not ${String(value)}`);
  }
  return value;
}

export function arrayOf<Item>(name: string, value: readonly Item[]): readonly Item[] {
  if (Array.isArray(value)) return value;
  throw new EngineError("argument", `${name} must be an array, not ${String(value)}`);
}

export function textOf(name: string, value: string): string {
  if (typeof value === "string") return value;
  throw new EngineError("argument", `${name} must be text, not ${String(value)}`);
}

/** Any number will do, and its low 32 bits count. Text would reach C as an address and a length. */
export function seedOf(seed: number): number {
  if (typeof seed === "number") return seed;
  throw new EngineError("argument", `seed must be a number, not ${String(seed)}`);
}
