/** What the whole review of a finished game found, kept so that each game is reviewed once. */
import { type Color, findings, type Game, moveSeconds, summarize } from "dropfour";
import * as v from "valibot";
import { bookState } from "../../engine/books";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import { finishedGames } from "../../game/finished";
import { isStandard } from "../../game/sizes";
import { Collection } from "../../storage/collection";
import { isSlip, lessonsOf } from "./lessons";
import { firstPlayed, type PlayedGame, reviewKey } from "./players";

/** For each move: the library's limit where there is no opening book, here or on its way. */
export const reviewSeconds = (game: Game): number =>
  isStandard(game) && bookState.value !== "missing" ? Infinity : moveSeconds(rules, game);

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

export function reportOf(played: PlayedGame): Report | undefined {
  const report = reports.get().get(reviewKey(played));
  return report?.whole || isStandard(played.game) ? report : undefined;
}

export const forgetReport = (played: PlayedGame): void => reports.remove(reviewKey(played));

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

/** Only for a finished game, and only if whole: how far a partial review gets depends on luck. */
export function keepReport(played: PlayedGame, moves: Review): void {
  const [key, from] = [reviewKey(played), firstPlayed(played)];
  const isListed = [...finishedGames.get().values()].some((each) => reviewKey(each) === key);
  if (!isListed || moves.includes(null, from)) return;
  reports.put(key, summedUp(played.game, moves, from));
}
