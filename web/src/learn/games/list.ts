/** The list of finished games: who played in one, and which are the same. */
import { batch } from "@preact/signals";
import type { Color, Game } from "dropfour";
import { type FinishedGame, finishedGames } from "../../game/finished";
import { sizeKey } from "../../game/sizes";
import { newId } from "../../storage/records";

export type Entry = readonly [id: string, game: FinishedGame];

/** Undefined where the user played both sides, or their colour is not known. */
export const userOf = ({ you, mode }: FinishedGame): Color | undefined =>
  you ?? (mode === "bot" ? "red" : undefined);

export const gameKey = (game: Game): string =>
  `${sizeKey(game)}.${game.first}.${game.moves.join("")}`;

export const identityOf = ({ game, finishedAt, opponent = "" }: FinishedGame): string =>
  `${gameKey(game)} ${finishedAt} ${opponent}`;

/** Adds the games that the list lacks, each under its id if that is free, and returns how many those were. */
export function addGames(entries: readonly Entry[]): number {
  const missing = new Map(entries.map((entry) => [identityOf(entry[1]), entry]));
  for (const present of finishedGames.get().values()) missing.delete(identityOf(present));
  const taken = new Set(finishedGames.get().keys());
  batch(() => {
    for (const [id, game] of missing.values()) {
      finishedGames.put(taken.has(id) ? newId() : id, game);
      taken.add(id);
    }
  });
  return missing.size;
}
