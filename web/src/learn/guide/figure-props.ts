import type { Game } from "dropfour";
import type { CellMark } from "../../board/Marks";
import type { Figure } from "./content";

/** What every kind of figure is given. */
export interface FigureProps {
  figure: Figure;
  start: Game;
  /** Rings the cell that the reader points at in the text. */
  pointed: readonly CellMark[];
  /** The keys drop discs on this board, of all in the chapter. */
  hasKeys: boolean;
}
