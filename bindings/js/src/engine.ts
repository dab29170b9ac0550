import { compileEngine } from "./compile.js";
import { EngineError, errorCode, objectOf, wholeNumber } from "./error.js";
import type { Color, Game, GameLike, Limit } from "./types.js";
import { wasiImports } from "./wasi.js";

export interface EngineOptions {
  /** The most that the search's table takes, from the first search on. Default: 64. */
  readonly memoryMiB?: number;
  /** From `compileEngine`. Default: the fastest build that runs here. */
  readonly module?: WebAssembly.Module;
}

interface Runtime {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
}

/** Text and bytes reach C as two arguments, an address and a length. */
type Argument = number | string | Uint8Array;

const MIB = 2 ** 20;
const MAX_MEMORY_MIB = 2047;
const NO_SUCH_COLUMN = 255;

/** One instance of the WebAssembly module. Every call blocks: search in a worker. */
export class Engine {
  readonly #exports: Runtime & WebAssembly.Exports;

  /** @internal */
  constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as Runtime & WebAssembly.Exports;
    this.#exports._initialize();
  }

  /** All the memory that this engine holds. */
  get memoryBytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** @internal Calls an export of bindings/wasm and returns its reply, or throws its refusal. */
  call<Reply>(name: string, ...args: Argument[]): Reply {
    const borrowed: number[] = [];
    try {
      const numbers = args.flatMap((argument) => {
        if (typeof argument === "number") return [argument];
        const bytes = typeof argument === "string" ? new TextEncoder().encode(argument) : argument;
        const address = this.#copyIn(bytes);
        borrowed.push(address);
        return [address, bytes.length];
      });
      const exported = this.#exports[name] as (...numbers: number[]) => number;
      return this.#readReply(exported(...numbers) >>> 0);
    } finally {
      for (const address of borrowed) this.#exports.free(address);
    }
  }

  /** @internal Like `call`, for an export that works on `session_board()`. */
  callOn<Reply>(game: GameLike, name: string, ...args: Argument[]): Reply {
    if (typeof game === "string") this.call("set_text", `${game}\0`);
    else this.#setGame(gameIn(game));
    return this.call(name, ...args);
  }

  #setGame(game: Game): void {
    const moves = Uint8Array.from(game.moves, (column) =>
      Number.isInteger(column) && column === (column & 0xff) ? column : NO_SUCH_COLUMN,
    );
    const size = [wholeNumber("width", game.width), wholeNumber("height", game.height)];
    this.call("set_game", ...size, colorNumber(game.first), moves);
  }

  #copyIn(bytes: Uint8Array): number {
    const address = this.#exports.malloc(bytes.length || 1) >>> 0;
    if (!address) throw new EngineError("memory", "out of memory");
    new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
    return address;
  }

  #readReply<Reply>(address: number): Reply {
    const memory = new Uint8Array(this.#exports.memory.buffer, address);
    const reply = JSON.parse(new TextDecoder().decode(memory.subarray(0, memory.indexOf(0))));
    if (reply.failure) {
      throw new EngineError(errorCode(reply.failure.status), reply.failure.message);
    }
    return reply;
  }
}

function gameIn(holder: Exclude<GameLike, string>): Game {
  const game = (holder as { game?: Game } | null)?.game ?? (holder as Game | null);
  if (Array.isArray(game?.moves) || ArrayBuffer.isView(game?.moves)) return game;
  const forms = 'text such as "4453", a position, or { width, height, first, moves: [3, 3] }';
  throw new EngineError("argument", `a game is ${forms}`);
}

/** Starts an engine with no opening book. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const { memoryMiB = 64 } = objectOf("options", options);
  if (!(memoryMiB >= 1 && memoryMiB <= MAX_MEMORY_MIB)) {
    throw new EngineError("argument", `memoryMiB must be 1 to ${MAX_MEMORY_MIB}`);
  }
  const module = options.module ?? (await compileEngine());
  const instance: WebAssembly.Instance = await WebAssembly.instantiate(
    module,
    wasiImports(module, () => instance.exports.memory as WebAssembly.Memory),
  );
  const engine = new Engine(instance);
  engine.call("start", Math.floor(memoryMiB * MIB));
  return engine;
}

/** @internal Catches an engine that was left out, or is still a promise. */
export function started(engine: Engine): Engine {
  if (typeof engine?.callOn === "function") return engine;
  throw new EngineError("argument", "the first argument is an engine, from `await loadEngine()`");
}

/** @internal The C library's `df_color`. */
export function colorNumber(color: Color): number {
  if (color !== "red" && color !== "gold") {
    throw new EngineError("argument", `a colour is "red" or "gold", not ${String(color)}`);
  }
  return color === "red" ? 1 : 2;
}

/** @internal The C library takes 0 for no limit. */
export function secondsOf(limit: Limit): number {
  const { seconds = Infinity } = objectOf("options", limit);
  if (typeof seconds !== "number" || !(seconds > 0)) {
    throw new EngineError("argument", "seconds must be a number above 0");
  }
  return seconds === Infinity ? 0 : seconds;
}
