import type { Color, Position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { cellName } from "../game/words";
import { Columns } from "./Columns";
import { discsOf, Frame } from "./Frame";
import type { CellMark, Markings } from "./Marks";
import { type LiveAnalysis, Verdicts } from "./Verdicts";

export interface BoardProps extends Markings {
  position: Position;
  /** Also called for a column that can take no disc: two drops may come between two renders. */
  onDrop: (column: number) => void;
  /** The column under the pointer, the finger or the focus. */
  onAim?: (column: number | null) => void;
  /** Verdicts under the columns. Null hides them but keeps their room. */
  analysis?: LiveAnalysis | null;
  /** The colour in the user's hand. Default: the side to move. A watcher has none. */
  hand?: Color | null;
  /** Columns chosen ahead of the user's turn. */
  waiting?: readonly number[];
  /** Whether the keys work from anywhere on the page. Turn it off where there are several boards. */
  shortcuts?: boolean;
  /** Quick taps on one column drop a disc each, as suits entering a line. Default: only the first. */
  stacking?: boolean;
}

/** A board to play on. It outlines winning lines and marks the last drop by itself. */
export function Board(props: BoardProps): JSX.Element {
  const { position, analysis, hand = position.toMove, waiting = [], shortcuts = true } = props;
  const { game, columns, lastDrop, over } = position;
  const [aim, setAim] = useState<number | null>(null);
  const { onAim } = props;
  useLayoutEffect(() => onAim?.(aim), [aim, onAim]);

  const aimed = aim === null ? undefined : columns[aim];
  const isMyTurn = hand === position.toMove;
  const held = new Set(hand && aim !== null && aimed?.playable ? [aim, ...waiting] : waiting);
  const marked = props.marks ?? [];
  const lastDropMark: CellMark[] =
    lastDrop && !over && !marked.some(({ cell }) => cellName(cell) === cellName(lastDrop))
      ? [{ cell: lastDrop, shape: "ring", faint: true }]
      : [];

  return (
    <Frame
      animated
      size={game}
      discs={discsOf(position)}
      outlines={[...position.lines.map((cells) => ({ cells })), ...(props.outlines ?? [])]}
      dashed={props.dashed}
      drawing={props.drawing}
      marks={[...lastDropMark, ...marked]}
      inside={
        <>
          {[...held].map((column) => (
            <div
              key={column === aim ? "aim" : column}
              class={isMyTurn || waiting.includes(column) ? "held" : "held early"}
              style={{ "--column": column }}
            >
              <div class={`disc-face ${hand}`} />
            </div>
          ))}
          {aim !== null && aimed?.playable && isMyTurn && (
            <div
              class="ghost"
              data-cell={cellName({ column: aim, row: aimed.discs.length })}
              style={{ "--column": aim, "--row": aimed.discs.length }}
            >
              <div class={`disc-face ${hand}`} />
            </div>
          )}
        </>
      }
      below={
        analysis === undefined ? undefined : (
          <div class={isMyTurn ? "board-strip" : "board-strip opponents"}>
            {analysis && !over && <Verdicts analysis={analysis} width={game.width} />}
          </div>
        )
      }
    >
      <Columns
        position={position}
        analysis={analysis ?? null}
        aim={aim}
        shortcuts={shortcuts}
        stacking={props.stacking}
        onAim={setAim}
        onDrop={props.onDrop}
      />
    </Frame>
  );
}
