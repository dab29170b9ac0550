import type { Color } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { STANDARD } from "../../game/sizes";
import { strideOf } from "./bitboards";

const STRIDE = strideOf(STANDARD);
const NUMBERS = Array.from({ length: STANDARD.width * STRIDE }, (_, number) => number);

const has = (bits: bigint, number: number): boolean => ((bits >> BigInt(number)) & 1n) === 1n;

interface Props {
  bits: bigint;
  caption: ComponentChildren;
  color?: Color;
  /** Bits to point out. */
  stressed?: bigint;
  /** Shows each bit's number in place of its value. */
  numbered?: boolean;
}

/** A number drawn as the board that it stands for, with the spare row on top. */
export function BitGrid({ bits, caption, color, stressed = 0n, numbered }: Props): JSX.Element {
  const set = NUMBERS.filter((number) => has(bits, number));
  return (
    <figure class={`bit-grid ${color ?? ""}`}>
      <svg
        viewBox={`0 0 ${STANDARD.width * 10} ${STRIDE * 10}`}
        role="img"
        aria-label={set.length ? `Bits set: ${set.join(", ")}.` : "No bit is set."}
      >
        {NUMBERS.map((number) => {
          const [column, row] = [Math.floor(number / STRIDE), number % STRIDE];
          const isSet = has(bits, number);
          const classes = [
            isSet && "set",
            row === STANDARD.height && "spare",
            has(stressed, number) && "stressed",
          ];
          return (
            <g
              key={number}
              class={classes.filter(Boolean).join(" ")}
              transform={`translate(${column * 10 + 5} ${(STRIDE - row) * 10 - 5})`}
            >
              <rect x={-4.4} y={-4.4} width={8.8} height={8.8} rx={2} />
              <text>{numbered ? number : Number(isSet)}</text>
            </g>
          );
        })}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
