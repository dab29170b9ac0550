/** What the reviews of finished games found, kept so that each game is reviewed once. */
import { signal } from "@preact/signals";
import { type Color, findings, type Game, summarize } from "dropfour";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { runJob } from "../../engine/client";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import type { FinishedGame } from "../../game/finished";
import { isStandard } from "../../game/sizes";
import { Collection } from "../../storage/collection";
import { isSlip, lessonsOf } from "../review/lessons";
import { COLORS, firstPlayed } from "../review/players";
import { gameKey, userOf } from "./list";

const MistakeSchema = v.object({ code: v.string(), theme: v.string() });
const SideSchema = v.object({
  chances: v.number(),
  mistakes: v.array(MistakeSchema),
  /** The code of each finding that left the outcome as it was. */
  slips: v.optional(v.array(v.string()), () => []),
});
const ReportSchema = v.object({
  red: SideSchema,
  gold: SideSchema,
  /** A report without this may be partial, unless the board is the standard one. */
  whole: v.optional(v.literal(true)),
});

/** The moves made with a win or a draw to keep, and those of them that lost it. */
export type Tally = v.InferOutput<typeof SideSchema>;
type Report = v.InferOutput<typeof ReportSchema>;

const reports = new Collection<Report>("report", { version: 1, schema: ReportSchema });
/** The games whose review ran out of time. How far one gets depends on luck, so none is kept. */
const partial = signal<ReadonlySet<string>>(new Set());

/** For each move of a board that has no opening book. */
const LARGE_BOARD_SECONDS = 1;

function keyOf(finished: FinishedGame): string {
  const from = firstPlayed(finished);
  return gameKey(finished.game) + (from ? `.${from}` : "");
}

function reportOf(finished: FinishedGame): Report | undefined {
  const report = reports.get().get(keyOf(finished));
  return report?.whole || isStandard(finished.game) ? report : undefined;
}

export const forgetReport = (finished: FinishedGame): void => reports.remove(keyOf(finished));

export function reviewStateOf(finished: FinishedGame): "whole" | "partial" | "waiting" {
  if (reportOf(finished)) return "whole";
  return partial.value.has(keyOf(finished)) ? "partial" : "waiting";
}

function summedUp(game: Game, moves: Review, from: number): Report {
  const summary = summarize(rules, moves);
  const lessons = lessonsOf(moves, findings(rules, game, moves, from));
  const side = (color: Color): Tally => {
    const own = lessons.filter(({ move }) => move.player === color);
    return {
      chances: summary[color].chances,
      mistakes: own.flatMap(({ move: { reason } }) =>
        reason ? [{ code: reason.code, theme: reason.theme }] : [],
      ),
      slips: own.flatMap(({ move, finding }) => (isSlip(move, finding) ? [finding.code] : [])),
    };
  };
  return { red: side("red"), gold: side("gold"), whole: true };
}

/** Reviews, one after another, the games that are waiting for it. */
export function useReviews(games: readonly FinishedGame[]): void {
  const next = games.find((each) => reviewStateOf(each) === "waiting");
  useEffect(() => {
    if (!next) return;
    const job = new AbortController();
    const [{ game }, from, key] = [next, firstPlayed(next), keyOf(next)];
    const seconds = isStandard(game) ? undefined : LARGE_BOARD_SECONDS;
    void runJob("review", { game, from, seconds }, { signal: job.signal }).then((moves) => {
      if (moves.slice(from).includes(null)) partial.value = new Set(partial.value).add(key);
      else reports.put(key, summedUp(game, moves, from));
    });
    return () => job.abort();
  }, [next && keyOf(next)]);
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
