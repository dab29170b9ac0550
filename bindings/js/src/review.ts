import type { Reason } from "./coach.js";
import { colorNumber, type Engine, secondsOf, started } from "./engine.js";
import { arrayOf, wholeNumber } from "./error.js";
import type { Outcome } from "./solver.js";
import type { Cell, Color, GameLike, Limit } from "./types.js";

/** In the order of the C library's `df_judgement`. */
const JUDGEMENTS = ["unjudged", "best", "keeps_result", "throws_win", "throws_draw"] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

/** The C library's `df_outcome`. */
const OUTCOME_NUMBERS = { loss: -1, draw: 0, win: 1, unknown: 2 };

/** Outcomes and scores are for the player who made the move. */
export interface MoveReview {
  /** False if the time ran out first. The move is then "unjudged". */
  readonly complete: boolean;
  readonly player: Color;
  readonly cell: Cell;
  readonly judgement: Judgement;
  readonly before: Outcome;
  readonly after: Outcome;
  readonly scoreBefore: number;
  readonly scoreAfter: number;
  /** A best column; null if the move is one. */
  readonly better: number | null;
  /** It throws away a win or a draw. Only then are there reasons. */
  readonly mistake: boolean;
  readonly reason: Reason | null;
  readonly betterReason: Reason | null;
}

export interface PlayerSummary {
  /** Judged moves made with a win or a draw to keep. */
  readonly chances: number;
  readonly mistakes: number;
  /** The percentage of chances without a mistake, rounded down; null with none. */
  readonly accuracy: number | null;
}

export interface ReviewSummary {
  /** The index of the last mistake; null if there is none, or if a later move is unjudged. */
  readonly decidingMove: number | null;
  readonly red: PlayerSummary;
  readonly gold: PlayerSummary;
}

/** In the order of the C library's `df_finding`, from 1. docs/coach.md defines each. */
export const FINDINGS = [
  "misses_short_win",
  "allows_short_loss",
  "mistake",
  "shortens_defence",
  "shows_win",
] as const;
export type FindingCode = (typeof FINDINGS)[number];

/** What a move teaches, even if it kept the outcome. */
export interface Finding {
  readonly code: FindingCode;
  readonly title: string;
  readonly text: string;
}

export interface Findings {
  /** One entry for each move of the game. */
  readonly moves: readonly (Finding | null)[];
  /** The index of the move that the loser should look at first. */
  readonly lessonMove: number | null;
  /** The loser, if it was lost before every move that was played. */
  readonly lostFromStart: Color | null;
}

/** Judges move `index` of a game, from 0. Going from the last move to the first is fastest. */
export function reviewMove(
  engine: Engine,
  game: GameLike,
  index: number,
  limit: Limit = {},
): MoveReview {
  return started(engine).callOn(game, "review_move", wholeNumber("index", index), secondsOf(limit));
}

/** Sums up the reviews of a game's moves, in order. Null stands for a move not judged. */
export function summarize(engine: Engine, moves: readonly (MoveReview | null)[]): ReviewSummary {
  const fields = arrayOf("moves", moves).flatMap((move) => [
    colorNumber(move?.player ?? "red"),
    JUDGEMENTS.indexOf(move?.judgement ?? "unjudged"),
    OUTCOME_NUMBERS[move?.before ?? "unknown"],
    move?.mistake ? 1 : 0,
  ]);
  return started(engine).call("summarize", Uint8Array.from(fields));
}

/** What the reviews of a game's moves teach. The moves before `from` were never played. */
export function findings(
  engine: Engine,
  game: GameLike,
  moves: readonly (MoveReview | null)[],
  from = 0,
): Findings {
  const fields = arrayOf("moves", moves).flatMap((move) => [
    colorNumber(move?.player ?? "red"),
    JUDGEMENTS.indexOf(move?.judgement ?? "unjudged"),
    move?.mistake ? 1 : 0,
    OUTCOME_NUMBERS[move?.before ?? "unknown"],
    OUTCOME_NUMBERS[move?.after ?? "unknown"],
    move?.scoreBefore ?? 0,
    move?.scoreAfter ?? 0,
    move?.better ?? -1,
  ]);
  return started(engine).callOn(
    game,
    "findings",
    Uint8Array.from(fields),
    wholeNumber("from", from),
  );
}
