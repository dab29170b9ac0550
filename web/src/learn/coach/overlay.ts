import type { Position } from "dropfour";
import type { Markings } from "../../board/Marks";

/** What the coach wants on the board in place of `base`. */
export interface Overlay extends Markings {
  readonly base: Position;
  readonly position: Position;
  /** Present while a line is being played out: returns the board to `base`. */
  readonly rewind?: () => void;
}

export interface CoachProps {
  position: Position;
  onShow: (overlay: Overlay | null) => void;
}
