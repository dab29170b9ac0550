/** A game that the server keeps and judges. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Color } from "dropfour";
import { notify } from "../app/notices";
import { Match } from "../game/match";
import { capitalized, columnLetter } from "../game/words";
import { askGame, causeOf, type GameState, joinGame, type OfferKind, Refusal } from "./api";
import { followGame, retryDelay } from "./events";
import { allSeries, saveState, type Ticket, tickets } from "./records";
import { positionOf, type Round, seatsFor } from "./round";

type Move = NonNullable<Ticket["unsent"]>;

const isDue = ({ round, ply }: Move, now: Round): boolean =>
  now.round === round && now.game.moves.length === ply && !now.ending;

const randomKey = (): string => crypto.getRandomValues(new Uint32Array(8)).join("-");

function complain(error: unknown): void {
  notify({ text: `${capitalized(causeOf(error))}.`, seconds: 6 });
}

export class LiveMatch extends Match {
  readonly gameId: string;
  /** The server's latest word. Null until it has been reached. */
  readonly state = signal<GameState | null>(null);
  /** Why the stream is broken, while it is. */
  readonly trouble = signal<{ readonly error: unknown } | null>(null);
  /** Why the user's move has not been taken yet, if an attempt has failed. */
  readonly delay = signal<string | null>(null);

  readonly ticket = computed((): Ticket => tickets.get().get(this.gameId) ?? {});
  readonly you = computed((): Color | undefined => this.ticket.value.seat?.color);
  readonly seats = computed(() => seatsFor(this.you.value));
  /** Before the server is reached, it is what this browser saw last. */
  readonly known = computed(
    (): Round | undefined => this.state.value ?? allSeries.get().get(this.gameId),
  );

  readonly #token = computed(() => this.ticket.value.seat?.token);
  readonly #unsent = computed(() => JSON.stringify(this.ticket.value.unsent ?? null));
  /** As text, so that news of a clock or an offer does not count as a new position. */
  readonly #shown = computed(() => {
    const { known } = this;
    if (!known.value) return "";
    const { round, game, ending, winner, score } = known.value;
    const { unsent } = this.ticket.value;
    const moves =
      unsent && isDue(unsent, known.value) ? [...game.moves, unsent.column] : game.moves;
    const { width, height, first } = game;
    return JSON.stringify({ round, game: { width, height, first, moves }, ending, winner, score });
  });
  /** Only for a match that is `known`. The user's move shows before the server has taken it. */
  readonly position = computed(() => positionOf(JSON.parse(this.#shown.value)));
  readonly id = computed(() => `${this.gameId}-${this.known.value?.round}`);

  constructor(gameId: string) {
    super();
    this.gameId = gameId;
  }

  /** Follows the game and delivers the user's moves, until the returned function is called. */
  connect(): () => void {
    const stopFollowing = effect(() =>
      followGame(this.gameId, this.#token.value, {
        onState: (state, isFirst) => {
          this.trouble.value = null;
          this.#learn(state, isFirst);
          if (isFirst && this.ticket.value.key) void this.join();
        },
        onBreak: (error) => {
          this.trouble.value = { error };
        },
      }),
    );
    const stopDelivering = effect(() => {
      const move: Move | null = JSON.parse(this.#unsent.value);
      const delivery = new AbortController();
      if (move) untracked(() => this.#deliver(move, delivery.signal));
      return () => delivery.abort();
    });
    return () => {
      stopFollowing();
      stopDelivering();
    };
  }

  async join(): Promise<void> {
    const { key = randomKey(), seat } = this.ticket.value;
    if (seat) return;
    tickets.put(this.gameId, { key });
    try {
      const seat = await joinGame(this.gameId, key);
      tickets.put(this.gameId, { unsent: this.ticket.value.unsent, seat });
    } catch (error) {
      if (error instanceof Refusal && error.isFinal) tickets.remove(this.gameId);
      complain(error);
    }
  }

  resign(): Promise<void> {
    return this.#act("resign", {});
  }

  say(action: "offer" | "accept" | "decline", kind: OfferKind): Promise<void> {
    return this.#act(kind, { action, ply: this.known.value?.game.moves.length });
  }

  /** A friend may think for long, so only one drop waits, and a second tap takes it back. */
  override drop(column: number): void {
    const [earlier] = this.waiting.value;
    if (!this.isLocalTurn) this.waiting.value = [];
    if (this.isLocalTurn || column !== earlier) super.drop(column);
  }

  protected play(column: number): void {
    const { round = 1, game } = this.known.value ?? {};
    this.#setUnsent({ round, ply: game?.moves.length ?? 0, column });
  }

  #setUnsent(unsent: Move | undefined): void {
    this.delay.value = null;
    tickets.put(this.gameId, { ...this.ticket.peek(), unsent });
  }

  /** Replies and events travel apart, so an older state may come after a newer one. */
  #learn(state: GameState, overrules = false): void {
    if (!overrules && state.version < (this.state.value?.version ?? 0)) return;
    const { seat, unsent } = this.ticket.value;
    batch(() => {
      if (seat) saveState(this.gameId, seat.color, state);
      if (unsent && !isDue(unsent, state)) this.#setUnsent(undefined);
      this.state.value = state;
    });
  }

  /** A reply's `connected` may be older than the stream's, so only a new version counts. */
  async #ask(route: string, body: object): Promise<void> {
    const state = await askGame(this.gameId, route, { body, token: this.#token.value });
    if (state.version !== this.state.value?.version) this.#learn(state);
  }

  #act(route: string, body: object): Promise<void> {
    return this.#ask(route, { round: this.known.value?.round, ...body }).catch(complain);
  }

  /** The server takes a repeated move for the same one, so it is sent until there is an answer. */
  async #deliver(move: Move, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        return await this.#ask("moves", { ...move, column: columnLetter(move.column) });
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof Refusal && error.isFinal) {
          complain(error);
          return this.#setUnsent(undefined);
        }
        this.delay.value = causeOf(error);
        await new Promise((resume) => setTimeout(resume, retryDelay()));
      }
    }
  }
}
