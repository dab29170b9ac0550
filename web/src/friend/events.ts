/** A game's stream of events. `EventSource` cannot send a token, so it is read with `fetch`. */
import { type GameState, gamePath, Refusal, send, stateFrom } from "./api";

/** The server writes every 15 s, so a stream that is silent for this long is dead. */
const SILENCE_MILLISECONDS = 40_000;
const RETRY_MILLISECONDS = 750;
const DATA = "data: ";

export interface Listener {
  /** The first state on a connection is the truth, whatever was known before. */
  onState(state: GameState, isFirst: boolean): void;
  /** Another attempt follows, unless `error` is a final refusal. */
  onBreak(error: unknown): void;
}

/** Spread out, so that the players of a restarted server do not all come back at once. */
export const retryDelay = (): number => RETRY_MILLISECONDS * (1 + 2 * Math.random());

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Keeps a stream open until the returned function is called. */
export function followGame(id: string, token: string | undefined, listener: Listener): () => void {
  let attempt = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function connectIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  async function listen(signal: AbortSignal): Promise<void> {
    let isFirst = true;
    for await (const line of linesOf(await send(gamePath(id, "events"), { token, signal }))) {
      signal.throwIfAborted();
      connectIn(SILENCE_MILLISECONDS);
      if (!line.startsWith(DATA)) continue;
      listener.onState(stateFrom(JSON.parse(line.slice(DATA.length))), isFirst);
      isFirst = false;
    }
  }

  async function connect(): Promise<void> {
    attempt.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    connectIn(SILENCE_MILLISECONDS);
    const error = await listen(signal).catch((failure: unknown) => failure);
    if (signal.aborted) return;
    clearTimeout(timer);
    if (!(error instanceof Refusal && error.isFinal)) connectIn(retryDelay());
    listener.onBreak(error);
  }

  // After sleep, or on another network, the old connection may look open and be dead.
  const following = new AbortController();
  const options = { signal: following.signal };
  document.addEventListener("visibilitychange", () => document.hidden || connect(), options);
  addEventListener("online", connect, options);
  addEventListener("offline", connect, options);
  void connect();
  return () => {
    following.abort();
    attempt.abort();
    clearTimeout(timer);
  };
}
