import type { Position } from "dropfour";
import type { JSX } from "preact";
import { cellName } from "../game/words";
import { discsOf, Frame } from "./Frame";
import type { Markings } from "./Marks";

export function discsInWords(position: Position): string {
  const sentences = (["red", "gold"] as const).map((color) => {
    const cells = discsOf(position).filter((disc) => disc.color === color);
    return cells.length ? `Discs of ${color}: ${cells.map(cellName).join(", ")}.` : "";
  });
  return sentences.join(" ").trim() || "The board is empty.";
}

/** A still picture of a position, as wide as its parent. Winning lines are outlined. */
export function Diagram(props: Markings & { position: Position; label: string }): JSX.Element {
  const { position, label, outlines = [], ...markings } = props;
  return (
    <div role="img" aria-label={`${label} ${discsInWords(position)}`}>
      <Frame
        {...markings}
        size={position.game}
        discs={discsOf(position)}
        outlines={[...position.lines.map((cells) => ({ cells })), ...outlines]}
      />
    </div>
  );
}
