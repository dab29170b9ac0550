import type { Color, Position } from "dropfour";
import { capitalized, otherColor } from "./words";

export interface Turn {
  readonly position: Position;
  /** The same in every tab that shows this game. */
  readonly gameId: string;
  /** Aborted once the position has changed. */
  readonly signal: AbortSignal;
}

/** Who plays one colour. */
export interface Seat {
  /** The person at this device, who drops discs on the board. */
  readonly isLocal: boolean;
  /** On a scoreboard: "Bot". */
  readonly name: string;
  /** The headline on this seat's turn, and after its win. */
  readonly toMove: string;
  readonly hasWon: string;
  /** Finds the move, for a seat that this page plays. A remote seat's moves arrive by themselves. */
  readonly choose?: (turn: Turn) => Promise<number>;
}

export type Seats = Readonly<Record<Color, Seat>>;

const YOU: Seat = { isLocal: true, name: "You", toMove: "Your move", hasWon: "You win!" };

function sharing(color: Color): Seat {
  const name = capitalized(color);
  return { isLocal: true, name, toMove: `${name} to move`, hasWon: `${name} wins` };
}

/** Two people at one device. */
export const BOTH_LOCAL: Seats = { red: sharing("red"), gold: sharing("gold") };

export const against = (opponent: Seat, you: Color): Seats =>
  you === "red" ? { red: YOU, gold: opponent } : { red: opponent, gold: YOU };

/** The user's colour, unless they play both or neither. */
export function handOf(seats: Seats): Color | undefined {
  const colors: Color[] = ["red", "gold"];
  return colors.find((color) => seats[color].isLocal && !seats[otherColor(color)].isLocal);
}

export function headlineOf({ over, winner, toMove }: Position, seats: Seats): string {
  if (!over) return seats[toMove].toMove;
  return winner ? seats[winner].hasWon : "A draw";
}
