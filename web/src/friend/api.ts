/** Requests to `dropfour serve`, as docs/games.md has them. Paths are relative to the page. */
import { type Color, read } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { ColorSchema, SizeSchema } from "../game/schemas";

const PATIENCE_MILLISECONDS = 10_000;

const ByColor = v.object({ red: v.boolean(), gold: v.boolean() });

/** In seconds. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

const StateSchema = v.pipe(
  v.object({
    ...SizeSchema.entries,
    first: ColorSchema,
    moves: v.string(),
    version: v.number(),
    round: v.number(),
    winner: v.nullable(ColorSchema),
    ending: v.nullable(v.picklist(["four", "full_board", "resignation", "time", "agreement"])),
    joined: ByColor,
    connected: ByColor,
    clock: v.nullable(
      v.object({
        initial: v.number(),
        increment: v.number(),
        red: v.number(),
        gold: v.number(),
        running: v.nullable(ColorSchema),
      }),
    ),
    offer: v.nullable(
      v.object({
        kind: v.picklist(["draw", "takeback", "rematch"]),
        by: ColorSchema,
        state: v.picklist(["open", "accepted", "declined"]),
      }),
    ),
    series: v.object({ red: v.number(), gold: v.number(), draws: v.number() }),
  }),
  v.transform(({ width, height, first, moves, series, ...rest }) => ({
    ...rest,
    game: read(rules, moves, { format: "moves", size: { width, height }, first }),
    score: { red: series.red, gold: series.gold, draw: series.draws },
    /** When the clocks were read, by this device's time. */
    heardAt: Date.now(),
  })),
);

export type GameState = v.InferOutput<typeof StateSchema>;
export type OfferKind = NonNullable<GameState["offer"]>["kind"];

export const stateFrom = (data: unknown): GameState => v.parse(StateSchema, data);

/** The server's own answer. Any other error means that it was not reached. */
export class Refusal extends Error {
  readonly code: string;
  /** Asking again would get the same answer. */
  readonly isFinal: boolean;

  constructor(message: string, code: string, status: number) {
    super(message);
    this.code = code;
    this.isFinal = status < 500 || code === "damaged";
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : "the server cannot be reached";

export const gamePath = (id: string, route?: string): string =>
  `games/${encodeURIComponent(id)}${route ? `/${route}` : ""}`;

interface Request {
  /** With a body it is a POST. */
  readonly body?: object;
  readonly token?: string;
  readonly signal?: AbortSignal;
}

export async function send(path: string, { body, token, signal }: Request): Promise<Response> {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
  if (response.ok) return response;
  const { error, code } = await response.json();
  throw code ? new Refusal(error, code, response.status) : new Error(response.statusText);
}

export const askGame = async (id: string, route = "", request: Request = {}): Promise<GameState> =>
  stateFrom(await (await send(gamePath(id, route), request)).json());

interface Seated {
  readonly token: string;
  readonly color: Color;
}

export interface Terms {
  readonly size: string;
  readonly color: Color | "random";
  readonly clock: TimeControl | null;
}

export const createGame = async (terms: Terms): Promise<Seated & { id: string; url: string }> =>
  (await send("games", { body: terms })).json();

export const joinGame = async (id: string, key: string): Promise<Seated> =>
  (await send(gamePath(id, "join"), { body: { key } })).json();

export type Host = "server" | "static" | "unreachable";

/** A static host answers with a 404, or with the page itself. */
export async function findHost(): Promise<Host> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch("health", { cache: "no-store", signal }).catch(() => null);
  if (!response || response.status >= 500) return "unreachable";
  const health = await response.json().catch(() => null);
  return health?.games === true ? "server" : "static";
}
