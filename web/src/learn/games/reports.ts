/** What the reviews of finished games found, kept so that each game is reviewed once. */
import { type Color, type Game, summarize } from "dropfour";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { runJob } from "../../engine/client";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import type { FinishedGame } from "../../game/finished";
import { isStandard } from "../../game/sizes";
import { Collection } from "../../storage/collection";
import { gameKey } from "./archive";

const MistakeSchema = v.object({ code: v.string(), theme: v.string() });
const SideSchema = v.object({ chances: v.number(), mistakes: v.array(MistakeSchema) });
const ReportSchema = v.object({ red: SideSchema, gold: SideSchema });

/** The moves made with a win or a draw to keep, and those of them that lost it. */
export type Tally = v.InferOutput<typeof SideSchema>;
type Report = v.InferOutput<typeof ReportSchema>;
export type Reports = ReadonlyMap<string, Report>;

/** By `gameKey`. */
export const reports = new Collection<Report>("report", { version: 1, schema: ReportSchema });

/** For each move of a board that has no opening book. */
const LARGE_BOARD_SECONDS = 1;

function reportOf(moves: Review): Report {
  const summary = summarize(rules, moves);
  const side = (color: Color): Tally => ({
    chances: summary[color].chances,
    mistakes: moves.flatMap((move) =>
      move?.reason && move.player === color
        ? [{ code: move.reason.code, theme: move.reason.theme }]
        : [],
    ),
  });
  return { red: side("red"), gold: side("gold") };
}

/** Reviews, one after another, the games that have no report yet. */
export function useReports(games: readonly Game[]): Reports {
  const known = reports.get();
  const game = games.find((each) => !known.has(gameKey(each)));
  useEffect(() => {
    if (!game) return;
    const job = new AbortController();
    const seconds = isStandard(game) ? undefined : LARGE_BOARD_SECONDS;
    void runJob("review", { game, seconds }, { signal: job.signal }).then((moves) =>
      reports.put(gameKey(game), reportOf(moves)),
    );
    return () => job.abort();
  }, [game && gameKey(game)]);
  return known;
}

/** The moves that people made in these games: red's against the bot, else both sides'. */
export function tallyOf(games: readonly FinishedGame[], known: Reports): Tally {
  const sides = games.flatMap(({ game, mode }) => {
    const report = known.get(gameKey(game));
    if (!report) return [];
    return mode === "bot" ? [report.red] : [report.red, report.gold];
  });
  return {
    chances: sides.reduce((sum, { chances }) => sum + chances, 0),
    mistakes: sides.flatMap(({ mistakes }) => mistakes),
  };
}

export const accuracyOf = ({ chances, mistakes }: Tally): string =>
  chances ? `${Math.floor((100 * (chances - mistakes.length)) / chances)}%` : "–";
