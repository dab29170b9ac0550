import { type Findings, findings, type ReviewSummary, summarize } from "dropfour";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import { useJob } from "../../engine/useJob";
import { type Lesson, lessonsOf } from "./lessons";
import { firstPlayed, type ReviewedGame, reviewKey } from "./players";
import { keepReport, reviewSeconds } from "./report";

export interface RunningReview {
  readonly moves: Review;
  readonly summary: ReviewSummary;
  readonly findings: Findings;
  readonly lessons: readonly Lesson[];
  readonly done: boolean;
  /** The played moves that have no judgement so far. */
  readonly open: number;
  /** Goes on with them, with no limit. */
  readonly searchOn: () => void;
  /** Present while it searches on. */
  readonly stop?: () => void;
}

interface Search {
  readonly phase: "first" | "on" | "ended";
  /** What earlier searches judged. */
  readonly proven?: Review;
}

/** The last review that ended, so that a retry and the way back need not prove it again. */
let latest: { readonly key: string; readonly proven: Review } | undefined;

/** A game's review as it comes. Moves that were not played in it are not judged. */
export function useReview(linked: ReviewedGame): RunningReview {
  const [{ game }, from, key] = [linked, firstPlayed(linked), reviewKey(linked)];
  const [{ phase, proven }, setSearch] = useState<Search>(
    latest?.key === key ? { phase: "ended", proven: latest.proven } : { phase: "first" },
  );
  const seconds = phase === "first" ? reviewSeconds(game) : Infinity;
  const job = useJob("review", phase === "ended" ? null : { game, from, seconds });
  const done = job.done || phase === "ended";

  const review = useMemo((): RunningReview => {
    const moves = game.moves.map((_, index) => proven?.[index] ?? job.value?.[index] ?? null);
    const found = findings(rules, game, moves, from);
    const enter = (next: Search["phase"]) => () => setSearch({ phase: next, proven: moves });
    return {
      moves,
      findings: found,
      lessons: lessonsOf(moves, found),
      summary: summarize(rules, moves),
      done,
      open: moves.slice(from).filter((move) => move === null).length,
      searchOn: enter("on"),
      stop: phase === "on" && !done ? enter("ended") : undefined,
    };
  }, [job.value, done, phase, linked]);

  useLayoutEffect(() => {
    if (!done || job.refusal) return;
    latest = { key, proven: review.moves };
    keepReport(linked, review.moves);
  }, [done]);
  return review;
}
