/** The list of finished games: who played in one, and which are the same. */
import { batch } from "@preact/signals";
import type { Color } from "dropfour";
import { type FinishedGame, finishedGames } from "../../game/finished";
import { newId } from "../../storage/records";
import { gameKey } from "../review/players";

export type Entry = readonly [id: string, game: FinishedGame];

/** Undefined where the user played both sides, or their colour is not known. */
export const userOf = ({ you, mode }: FinishedGame): Color | undefined =>
  you ?? (mode === "bot" ? "red" : undefined);

const identityOf = ({ game, finishedAt, opponent = "" }: FinishedGame): string =>
  `${gameKey(game)} ${finishedAt} ${opponent}`;

/** A game in the list answers for one entry only: the same short game may be played twice a day. */
function missingOf(entries: readonly Entry[]): Entry[] {
  const present = [...finishedGames.get().values()].map(identityOf);
  return entries.filter(([, game]) => {
    const index = present.indexOf(identityOf(game));
    if (index >= 0) present.splice(index, 1);
    return index < 0;
  });
}

/** Adds the games that the list lacks, each under its id if that is free, and counts them. */
export function addGames(entries: readonly Entry[]): number {
  const missing = missingOf(entries);
  const taken = new Set(finishedGames.get().keys());
  batch(() => {
    for (const [id, game] of missing) {
      finishedGames.put(taken.has(id) ? newId() : id, game);
      taken.add(id);
    }
  });
  return missing.length;
}
