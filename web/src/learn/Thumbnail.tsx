import { type Game, position } from "dropfour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rules } from "../engine/rules";

/** A tiny board, for the eye only. */
export function Thumbnail({ game }: { game: Game }): JSX.Element {
  const { columns } = useMemo(() => position(rules, game), [game]);
  const { width, height } = game;
  return (
    <svg class="thumbnail" viewBox={`-0.8 -0.8 ${width + 0.6} ${height + 0.6}`} aria-hidden="true">
      {columns.map(({ discs }, column) =>
        Array.from({ length: height }, (_, row) => (
          <circle
            key={`${column} ${row}`}
            class={discs[row]}
            cx={column}
            cy={height - 1 - row}
            r={0.42}
          />
        )),
      )}
    </svg>
  );
}
