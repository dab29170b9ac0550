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
  if (value !== (value | 0)) {
    throw new EngineError("argument", `${name} must be a whole number, not ${String(value)}`);
  }
  return value;
}
