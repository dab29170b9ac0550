import { computed } from "@preact/signals";
import { adaptElo, eloScale } from "dropfour";
import { rules } from "../engine/rules";
import { points, seriesName } from "./series";

/**
 * The adaptive bot's strength. It follows from the points of its series and is not stored, so a
 * game counts once in any number of tabs, and Undo, a reset and an import all carry over to it.
 */
export const adaptedElo = computed(() =>
  [...points.get()]
    .filter(([, { series }]) => series === seriesName("bot", "adaptive"))
    // An id begins with the time at which its game began.
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .reduce((elo, [, { result, you }], games) => {
      const outcome = result === you ? "win" : "loss";
      return adaptElo(rules, elo, games, result === "draw" ? result : outcome);
    }, eloScale(rules).newcomer),
);
