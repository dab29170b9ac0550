import type { Cell, Size } from "dropfour";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

/** Drawings count 100 to a cell, from the top left of the top left cell. */
export const CELL = 100;
export const HOLE_RADIUS = 40;
/** The frame around the cells; board.css has the same measures. */
const SIDE = 20;
const TOP = 16;
const BOTTOM = 10;
const CORNER = 34;

export const centreOf = ({ column, row }: Cell, size: Size): [x: number, y: number] => [
  (column + 0.5) * CELL,
  (size.height - row - 0.5) * CELL,
];

export const viewBoxOf = ({ width, height }: Size): string =>
  `${-SIDE} ${-TOP} ${width * CELL + 2 * SIDE} ${height * CELL + TOP + BOTTOM}`;

export const cellsOf = ({ width, height }: Size): Cell[] =>
  Array.from({ length: width * height }, (_, index) => ({
    column: index % width,
    row: Math.floor(index / width),
  }));

function outlineOf({ width, height }: Size): string {
  const corner = `a${CORNER} ${CORNER} 0 0 1 ${CORNER}`;
  const top = width * CELL + 2 * (SIDE - CORNER);
  const bottom = height * CELL + BOTTOM;
  return `M${-SIDE} ${bottom}V${CORNER - TOP}${corner} ${-CORNER}h${top}${corner} ${CORNER}V${bottom}z`;
}

function holeAt([x, y]: [number, number]): string {
  const half = `a${HOLE_RADIUS} ${HOLE_RADIUS} 0 1 0`;
  return `M${x - HOLE_RADIUS} ${y}${half} ${2 * HOLE_RADIUS} 0${half} ${-2 * HOLE_RADIUS} 0z`;
}

/** The front plate, with real holes through which the discs are seen. */
export function Face({ size }: { size: Size }): JSX.Element {
  const id = useId();
  const centres = cellsOf(size).map((cell) => centreOf(cell, size));
  return (
    <svg class="board-face" viewBox={viewBoxOf(size)} preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id={`${id}plate`} x2="0.25" y2="1">
        <stop class="plate-light" />
        <stop class="plate-dark" offset="1" />
      </linearGradient>
      <linearGradient id={`${id}bevel`} x2="0" y2="1">
        <stop stop-color="#06123f" stop-opacity="0.6" />
        <stop offset="0.55" stop-color="#4c7df5" stop-opacity="0.25" />
        <stop offset="1" stop-color="#cfe0ff" stop-opacity="0.6" />
      </linearGradient>
      <radialGradient id={`${id}shade`} cy="0.57" r="0.57">
        <stop offset="0.8" stop-color="#020617" stop-opacity="0" />
        <stop offset="1" stop-color="#020617" stop-opacity="0.5" />
      </radialGradient>
      <path
        d={outlineOf(size) + centres.map(holeAt).join("")}
        fill={`url(#${id}plate)`}
        fill-rule="evenodd"
      />
      <g fill={`url(#${id}shade)`} stroke={`url(#${id}bevel)`} stroke-width="3.5">
        {centres.map(([x, y]) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r={HOLE_RADIUS + 1} />
        ))}
      </g>
    </svg>
  );
}
