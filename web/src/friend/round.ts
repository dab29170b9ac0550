/** One game of a series with a friend, however its moves travel. */
import { type Color, type Position, position } from "dropfour";
import * as v from "valibot";
import { rules } from "../engine/rules";
import { EndingSchema, keepFinished } from "../game/finished";
import { ColorSchema, GameSchema } from "../game/schemas";
import { against, BOTH_LOCAL, type Seat, type Seats } from "../game/seats";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const RoundSchema = v.object({
  round: Count,
  game: GameSchema,
  winner: v.nullable(ColorSchema),
  /** Null while it goes on. */
  ending: v.nullable(v.picklist(["four", "full_board", ...EndingSchema.options])),
  /** Of all finished rounds, this one included. */
  score: v.object({ red: Count, gold: Count, draw: Count }),
});

export type Round = v.InferOutput<typeof RoundSchema>;

/** The board is also closed by a resignation, a flag or an agreement. */
export function positionOf({ game, ending, winner }: Round): Position {
  const onBoard = position(rules, game);
  if (!ending || onBoard.over) return onBoard;
  const columns = onBoard.columns.map((column) => ({ ...column, playable: false }));
  return { ...onBoard, columns, over: true, winner };
}

const FRIEND: Seat = {
  isLocal: false,
  name: "Friend",
  toMove: "Your friend’s move",
  hasWon: "Your friend wins",
};

const WATCHED: Seats = {
  red: { ...BOTH_LOCAL.red, isLocal: false },
  gold: { ...BOTH_LOCAL.gold, isLocal: false },
};

export const seatsFor = (you: Color | undefined): Seats => (you ? against(FRIEND, you) : WATCHED);

/** Puts a finished round into My games, unless `before` shows that it has been put there. */
export function keepRound(id: string, you: Color, now: Round, before: Round | undefined): void {
  const { round, game, ending, winner } = now;
  if (!ending || game.moves.length === 0 || (before?.ending && before.round === round)) return;
  keepFinished(`${id}-${round}`, {
    game,
    mode: "two-players",
    level: null,
    result: winner ?? "draw",
    finishedAt: Date.now(),
    you,
    opponent: "a friend",
    ending: v.is(EndingSchema, ending) ? ending : undefined,
  });
}
