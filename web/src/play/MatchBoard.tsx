import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board, type BoardProps } from "../board/Board";
import type { Match } from "../game/match";
import { handOf } from "../game/seats";
import { useKeys } from "../ui/useKeys";

/** The board of any match, which goes on while this is shown. Other props override the match's. */
export function MatchBoard({
  match,
  ...shown
}: { match: Match } & Partial<BoardProps>): JSX.Element {
  useLayoutEffect(() => match.attend(), [match]);
  const waiting = match.waiting.value;
  const forget = (): void => {
    match.waiting.value = [];
  };
  useKeys({ escape: waiting.length ? forget : undefined });
  return (
    <Board
      position={match.position.value}
      hand={handOf(match.seats.value)}
      waiting={waiting}
      {...shown}
      onDrop={shown.onDrop ?? ((column) => match.drop(column))}
    />
  );
}
