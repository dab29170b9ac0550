/** What this browser keeps of games with friends. docs/friend.md has the formats. */
import * as v from "valibot";
import { ColorSchema } from "../game/schemas";
import { SECRET } from "../storage/backup";
import { Collection } from "../storage/collection";
import type { GameState } from "./api";
import { keepRound, RoundSchema } from "./round";

const SeriesSchema = v.object({
  ...RoundSchema.entries,
  you: ColorSchema,
  changedAt: v.number(),
  /** Whether the other seat is taken, on a server. Absent by correspondence. */
  joined: v.optional(v.boolean()),
});

/** The latest round with one friend. */
export type Series = v.InferOutput<typeof SeriesSchema>;

export const allSeries = new Collection<Series>("friend", { version: 1, schema: SeriesSchema });

export const isOnServer = ({ joined }: Series): boolean => joined !== undefined;

export function saveSeries(id: string, series: Omit<Series, "changedAt">): void {
  const before = allSeries.get().get(id);
  const unchanged = v.parse(SeriesSchema, { ...series, changedAt: before?.changedAt ?? 0 });
  if (JSON.stringify(unchanged) === JSON.stringify(before)) return;
  keepRound(id, series.you, series, before);
  allSeries.put(id, { ...unchanged, changedAt: Date.now() });
}

export function saveState(id: string, you: Series["you"], state: GameState): void {
  saveSeries(id, { ...state, you, joined: state.joined.red && state.joined.gold });
}

const TicketSchema = v.object({
  /** Kept before a join is sent, so that the seat is not lost with the reply. */
  key: v.optional(v.string()),
  seat: v.optional(v.object({ token: v.string(), color: ColorSchema })),
  /** The link to send, as the server gave it to the creator. */
  url: v.optional(v.string()),
  /** A move that the server has not acknowledged. */
  unsent: v.optional(v.object({ round: v.number(), ply: v.number(), column: v.number() })),
});

/** The right to a seat on the server. It never leaves this browser, even in an export. */
export type Ticket = v.InferOutput<typeof TicketSchema>;

export const tickets = new Collection<Ticket>(`${SECRET}seat`, {
  version: 1,
  schema: TicketSchema,
});

/** Returns the function that brings it back. */
export function forget(id: string): () => void {
  const [series, ticket] = [allSeries.get().get(id), tickets.get().get(id)];
  allSeries.remove(id);
  // The seat of a game that goes on stays, so that its link still leads back to it.
  if (series?.ending) tickets.remove(id);
  return () => {
    if (series) allSeries.put(id, series);
    if (ticket) tickets.put(id, ticket);
  };
}
