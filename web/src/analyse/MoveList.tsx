import { type Color, type Game, position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rules } from "../engine/rules";
import { cellName, otherColor } from "../game/words";
import { DiscIcon } from "../ui/controls";
import "./moves.css";

interface MoveProps {
  name: string;
  color: Color;
  /** The move's number, from 1. */
  count: number;
  /** The number is shown, and not only spoken. */
  numbered?: boolean;
  derived: boolean;
  current: boolean;
  onClick: () => void;
}

export function MoveButton(props: MoveProps): JSX.Element {
  const { name, color, count, numbered, derived, current, onClick } = props;
  return (
    <button
      type="button"
      class={derived ? "derived" : undefined}
      aria-label={`${name}, ${color}, move ${count}${derived ? ", worked out" : ""}`}
      aria-current={current ? "step" : undefined}
      data-number={numbered ? count : undefined}
      onClick={onClick}
    >
      <DiscIcon color={color} />
      {name}
    </button>
  );
}

interface Props {
  label: string;
  game: Game;
  /** Earlier moves are left out. */
  from?: number;
  /** How many of the moves are on the board. */
  shown?: number;
  /** How many of the first moves were worked out from a board. */
  derived?: number;
  /** Is given the number of moves up to and including the chosen one. */
  onChoose: (count: number) => void;
}

export function MoveList({
  label,
  game,
  from = 0,
  shown,
  derived = 0,
  onChoose,
}: Props): JSX.Element {
  const moves = useMemo(
    () =>
      game.moves.slice(from).flatMap((_, index) => {
        const count = from + index + 1;
        const { lastDrop, toMove } = position(rules, {
          ...game,
          moves: game.moves.slice(0, count),
        });
        return lastDrop ? [{ count, name: cellName(lastDrop), color: otherColor(toMove) }] : [];
      }),
    [game, from],
  );

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = shown ? list.current?.children[shown - from - 1] : undefined;
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown, from]);

  return (
    <ol ref={list} class="move-list" aria-label={label}>
      {moves.map(({ count, name, color }) => (
        <li key={count}>
          <MoveButton
            name={name}
            color={color}
            count={count}
            derived={count <= derived}
            current={count === shown}
            onClick={() => onChoose(count)}
          />
        </li>
      ))}
    </ol>
  );
}
