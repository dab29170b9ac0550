/** Brings the list up to date, so that a game that ended in the user's absence reaches My games. */
import { signal } from "@preact/signals";
import { notify } from "../app/notices";
import { address, navigate } from "../app/router";
import { askGame, Refusal } from "./api";
import { allSeries, isOnServer, type Series, saveState, tickets } from "./records";
import { positionOf } from "./round";

/** The ids that the server no longer knows. */
export const expired = signal<ReadonlySet<string>>(new Set());

export const gameLink = (id: string): string => `?game=${id}`;

export const isYourMove = (series: Series): boolean =>
  !series.ending && series.joined !== false && positionOf(series).toMove === series.you;

async function catchUpOn(id: string, before: Series): Promise<void> {
  try {
    const state = await askGame(id);
    // A tab that shows the game may have heard something newer meanwhile.
    if (allSeries.get().get(id)?.changedAt === before.changedAt) saveState(id, before.you, state);
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_game") {
      expired.value = new Set(expired.value).add(id);
    }
  }
}

export async function catchUp(): Promise<void> {
  const served = [...allSeries.get()].filter(
    ([id, series]) => isOnServer(series) && !expired.value.has(id),
  );
  await Promise.all(served.map(([id, series]) => catchUpOn(id, series)));
}

/** For a visit that begins on another page. */
export async function announceTurns(): Promise<void> {
  await catchUp();
  const isPlayable = (id: string): boolean => tickets.get().has(id) && !expired.value.has(id);
  const [id] =
    [...allSeries.get()].find(([id, series]) => isPlayable(id) && isYourMove(series)) ?? [];
  const { query } = address.peek();
  if (!id || query.has("game") || query.get("page") === "friend") return;
  const action = { label: "Open", run: () => navigate(gameLink(id)) };
  notify({ text: "It is your move against a friend.", action, seconds: 10 });
}
