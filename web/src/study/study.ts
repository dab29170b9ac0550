/** A line of moves under study, and how far along it the board is. */
import { type Game, position } from "dropfour";
import { rules } from "../engine/rules";
import type { LinkedGame } from "../game/links";

export interface Study {
  readonly line: Game;
  readonly shown: number;
  /** How many of the first moves were worked out from a board. */
  readonly derived: number;
}

export const studyOf = ({ game, derived }: LinkedGame): Study => ({
  line: game,
  shown: game.moves.length,
  derived,
});

export const gameShown = ({ line, shown }: Study): Game => ({
  ...line,
  moves: line.moves.slice(0, shown),
});

export const stepTo = (study: Study, count: number): Study => ({
  ...study,
  shown: Math.min(Math.max(count, 0), study.line.moves.length),
});

/** The line's own next move keeps the rest of the line; any other replaces it. */
export function dropInto(study: Study, column: number): Study {
  const { line, shown, derived } = study;
  if (line.moves[shown] === column) return stepTo(study, shown + 1);
  const game = gameShown(study);
  if (!position(rules, game).columns[column]?.playable) return study;
  return studyOf({
    game: { ...game, moves: [...game.moves, column] },
    derived: Math.min(derived, shown),
  });
}
