import { type Position, position as positionOf } from "dropfour";
import type { JSX } from "preact";
import { rules } from "../../engine/rules";
import { cellName, columnLetter, otherColor } from "../../game/words";
import { upTo } from "../lines";
import { BitGrid } from "./BitGrid";
import { bitboardsOf, bitNumber, dropSteps, shiftTests } from "./bitboards";

interface Props {
  position: Position;
}

export function TwoNumbers({ position }: Props): JSX.Element {
  const { mover, occupied } = bitboardsOf(position);
  const caption = (name: string, bits: bigint): JSX.Element => (
    <>
      <b>{name}</b> <code>0x{bits.toString(16)}</code>
    </>
  );
  return (
    <section>
      <h2>A position is two numbers</h2>
      <p>
        Each cell is one bit, counted up each column from A1. One number, <code>mover</code>, holds
        the discs of the side to move. The other, <code>occupied</code>, holds all of them. A spare
        bit on top of each column stays clear, so that no line runs on into the next column.
      </p>
      <div class="bit-grids">
        <BitGrid bits={0n} numbered caption="The bit numbers" />
        <BitGrid bits={mover} color={position.toMove} caption={caption("mover", mover)} />
        <BitGrid bits={occupied} caption={caption("occupied", occupied)} />
      </div>
    </section>
  );
}

function LastDrop({ position }: Props): JSX.Element {
  const { game, lastDrop, toMove } = position;
  if (!lastDrop) return <p class="muted">Drop a disc to see them.</p>;
  const before = positionOf(rules, upTo(game, game.moves.length - 1));
  const { mover, carried, occupied } = dropSteps(before, lastDrop.column);
  const landed = 1n << BigInt(bitNumber(game, lastDrop));
  const bottom = `${columnLetter(lastDrop.column)}1`;
  return (
    <>
      <p>
        Here they are for the last drop, {cellName(lastDrop)}, which is bit{" "}
        {bitNumber(game, lastDrop)}.
      </p>
      <div class="bit-grids">
        <BitGrid bits={mover} color={toMove} caption={<code>mover ^= occupied</code>} />
        <BitGrid
          bits={carried}
          stressed={landed}
          caption={<code>sum = occupied + {bottom}</code>}
        />
        <BitGrid bits={occupied} stressed={landed} caption={<code>occupied |= sum</code>} />
      </div>
    </>
  );
}

export function ThreeOperations({ position }: Props): JSX.Element {
  return (
    <section>
      <h2>A drop is three operations</h2>
      <p>
        An exclusive or hands the turn to the other side. Adding the column’s bottom bit carries up
        through its discs and stops in the first free cell, which is gravity done by arithmetic. An
        or then puts back the discs that the carry cleared.
      </p>
      <LastDrop position={position} />
    </section>
  );
}

export function FourTests({ position }: Props): JSX.Element {
  const { mover, occupied } = bitboardsOf(position);
  const color = otherColor(position.toMove);
  return (
    <section>
      <h2>A win is four shift tests</h2>
      <p>
        Shifting a number slides every disc one step at once. Where the discs overlap their shifted
        copy, a pair begins. Where a pair has another two steps on, a four begins.
      </p>
      <pre>{"pairs = discs & (discs >> step)\nfours = pairs & (pairs >> 2 * step)"}</pre>
      <p>These are {color}’s pairs in each direction. The start of a four is outlined.</p>
      <div class="bit-grids four">
        {shiftTests(position.game, mover ^ occupied).map(({ direction, shift, pairs, fours }) => (
          <BitGrid
            key={direction}
            bits={pairs}
            stressed={fours}
            color={color}
            caption={
              <>
                <b>{direction}</b> step {shift}: {fours ? <mark>four</mark> : "no four"}
              </>
            }
          />
        ))}
      </div>
    </section>
  );
}
