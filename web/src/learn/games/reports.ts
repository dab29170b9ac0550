/** The reviews of all finished games, and their sum. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { runJob } from "../../engine/client";
import type { FinishedGame } from "../../game/finished";
import { COLORS, firstPlayed, reviewKey } from "../review/players";
import { keepReport, reportOf, reviewSeconds, type Tally } from "../review/report";
import { userOf } from "./list";

/** The games whose review ran out of time since the page was loaded. */
const partial = signal<ReadonlySet<string>>(new Set());

export function reviewStateOf(finished: FinishedGame): "whole" | "partial" | "waiting" {
  if (reportOf(finished)) return "whole";
  return partial.value.has(reviewKey(finished)) ? "partial" : "waiting";
}

/** Reviews, one after another, the games that are waiting for it. */
export function useReviews(games: readonly FinishedGame[]): void {
  const next = games.find((each) => reviewStateOf(each) === "waiting");
  const seconds = next && reviewSeconds(next.game);
  useEffect(() => {
    if (!next) return;
    const job = new AbortController();
    const [{ game }, from] = [next, firstPlayed(next)];
    void runJob("review", { game, from, seconds }, { signal: job.signal }).then((moves) => {
      keepReport(next, moves);
      if (moves.includes(null, from)) partial.value = new Set(partial.value).add(reviewKey(next));
    });
    return () => job.abort();
  }, [next && reviewKey(next), seconds]);
}

/** The user's own moves in those of the games that are wholly reviewed. */
export function tallyOf(games: readonly FinishedGame[]): Tally {
  const sides = games.flatMap((finished) => {
    const [report, you] = [reportOf(finished), userOf(finished)];
    return report ? (you ? [you] : COLORS).map((color) => report[color]) : [];
  });
  return {
    chances: sides.reduce((sum, { chances }) => sum + chances, 0),
    mistakes: sides.flatMap(({ mistakes }) => mistakes),
    slips: sides.flatMap(({ slips }) => slips),
  };
}

/** In percent, rounded down; null if there was nothing to keep. */
export const accuracyOf = ({ chances, mistakes }: Tally): number | null =>
  chances ? Math.floor((100 * (chances - mistakes.length)) / chances) : null;

export const percent = (accuracy: number | null): string =>
  accuracy === null ? "–" : `${accuracy}%`;
