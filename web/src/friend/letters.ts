/** Play by correspondence: a link carries the whole series, so no server is needed. */
import { type Color, type Game, position } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { linkTo, readLink } from "../game/links";
import { ColorSchema } from "../game/schemas";
import type { Score } from "../game/series";
import { sizeKey } from "../game/sizes";
import { otherColor } from "../game/words";
import type { Round } from "./round";

export const NO_SCORE: Score = { red: 0, gold: 0, draw: 0 };

/** The round that follows from a game, and from the score of the rounds before it. */
export function roundOf(game: Game, before: Score, resigned?: Color): Round {
  const onBoard = position(rules, game);
  const { ending, winner } =
    resigned && !onBoard.over
      ? ({ ending: "resignation", winner: otherColor(resigned) } as const)
      : onBoard;
  const result = winner ?? "draw";
  const score = ending ? { ...before, [result]: before[result] + 1 } : before;
  return { round: before.red + before.gold + before.draw + 1, game, ending, winner, score };
}

export function scoreBefore({ score, ending, winner }: Round): Score {
  const result = winner ?? "draw";
  return ending ? { ...score, [result]: score[result] - 1 } : score;
}

/** The query to send to the player of the colour `to`. */
export function writeLetter(id: string, now: Round, to: Color): string {
  const { red, gold, draw } = scoreBefore(now);
  return [
    linkTo(now.game, { page: "friend" }),
    now.round > 1 ? `&score=${red}-${gold}-${draw}` : "",
    now.ending === "resignation" && now.winner ? `&resigned=${otherColor(now.winner)}` : "",
    // Last, so that a link that was cut short is refused and not misread.
    `&letter=${id}&to=${to}`,
  ].join("");
}

const LetterSchema = v.object({
  letter: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  to: ColorSchema,
  score: v.optional(v.pipe(v.string(), v.regex(/^\d{1,5}-\d{1,5}-\d{1,5}$/)), "0-0-0"),
  resigned: v.optional(ColorSchema),
});

export interface Letter extends Round {
  readonly id: string;
  readonly to: Color;
}

export function readLetter(query: URLSearchParams): Letter | { readonly fault: string } {
  const read = v.safeParse(LetterSchema, Object.fromEntries(query));
  if (!read.success) {
    return { fault: `its “${v.getDotPath(read.issues[0])}” is missing or wrong; ask for it again` };
  }
  const board = [...query].filter(([name]) => !(name in LetterSchema.entries));
  const linked = readLink(new URLSearchParams(board));
  if ("fault" in linked) return linked;
  const { letter: id, to, score, resigned } = read.output;
  const [red = 0, gold = 0, draw = 0] = score.split("-").map(Number);
  return { id, to, ...roundOf(linked.game, { red, gold, draw }, resigned) };
}

const historyOf = ({ game, ending }: Round): string =>
  `${sizeKey(game)} ${game.first} ${game.moves.join("")}${ending ? "." : ""}`;

/** Whether `later` is `earlier`, or can have come of it. */
export const follows = (later: Round, earlier: Round): boolean =>
  later.round === earlier.round
    ? historyOf(later).startsWith(historyOf(earlier))
    : later.round > earlier.round;

/** Whether `later` holds no more than the friend's one answer to the round that `you` kept. */
export function isAnswer(later: Round, kept: Round, you: Color): boolean {
  if (!follows(later, kept)) return false;
  const isRematch = later.round > kept.round;
  if (isRematch && !kept.ending) return false;
  const added = later.game.moves.length - (isRematch ? 0 : kept.game.moves.length);
  const next = isRematch ? later.game.first : position(rules, kept.game).toMove;
  const resignedForYou = later.ending === "resignation" && later.winner !== you;
  return added <= (next === you ? 0 : 1) && !resignedForYou;
}
