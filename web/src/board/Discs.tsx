import type { Cell, Color } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../game/settings";
import { cellName } from "../game/words";
import { fallTo, prefersReducedMotion } from "./fall";
import { playLanding } from "./sound";

export interface PlacedDisc extends Cell {
  readonly color: Color;
  /** It steps back so that others stand out. */
  readonly dimmed?: boolean;
}

/** More new discs than this at once are a jump to another position, and do not fall. */
const MOST_FALLING = 3;

const keyOf = (disc: PlacedDisc): string => `${cellName(disc)} ${disc.color}`;

function Disc(props: { disc: PlacedDisc; height: number; isNew: boolean }): JSX.Element {
  const { column, row, color, dimmed } = props.disc;
  const [falls] = useState(props.isNew);
  const { cells, milliseconds } = fallTo(row, props.height);

  useLayoutEffect(() => {
    if (falls && settings.get().sound)
      playLanding(cells, prefersReducedMotion() ? 0 : milliseconds);
  }, [falls, cells, milliseconds]);

  return (
    <div
      class={`disc ${falls ? "falling" : ""} ${dimmed ? "dimmed" : ""}`}
      data-cell={cellName(props.disc)}
      data-color={color}
      style={{ "--column": column, "--row": row, "--fall": cells, "--time": `${milliseconds}ms` }}
    >
      <div class={`disc-face ${color}`} />
    </div>
  );
}

/** What falls follows from the difference between one set of discs and the next. */
export function Discs(props: {
  discs: readonly PlacedDisc[];
  height: number;
  animated: boolean;
}): JSX.Element {
  const { discs, height, animated } = props;
  const before = useRef<Set<string> | null>(null);
  const added = discs.filter((disc) => !before.current?.has(keyOf(disc))).length;
  const falls = animated && before.current !== null && added <= MOST_FALLING;
  before.current = new Set(discs.map(keyOf));
  return (
    <>
      {discs.map((disc) => (
        <Disc key={keyOf(disc)} disc={disc} height={height} isNew={falls} />
      ))}
    </>
  );
}
