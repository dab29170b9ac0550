import { type Game, type Judgement, position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Review } from "../../engine/jobs";
import { rules } from "../../engine/rules";
import { cellName } from "../../game/words";
import { DiscIcon } from "../../ui/controls";
import { upTo } from "../lines";
import { judgementTitle } from "../words";
import { moverOf } from "./players";

/** So that colour is never the only signal. */
const SIGNS: Record<Judgement, string> = {
  unjudged: "",
  best: "★",
  keeps_result: "✓",
  throws_win: "?",
  throws_draw: "?",
};

export function JudgementTag({ judgement }: { judgement: Judgement }): JSX.Element {
  return (
    <span class={`tag judgement ${judgement}`}>
      <span aria-hidden="true">{SIGNS[judgement]}</span> {judgementTitle(judgement)}
    </span>
  );
}

interface Props {
  game: Game;
  moves: Review;
  shown: number;
  onChoose: (count: number) => void;
}

export function JudgedMoves({ game, moves, shown, onChoose }: Props): JSX.Element {
  const cells = useMemo(
    () => game.moves.flatMap((_, index) => position(rules, upTo(game, index + 1)).lastDrop ?? []),
    [game],
  );
  const list = useRef<HTMLOListElement>(null);
  // scrollIntoView would also scroll the page, and take the board out of sight on a phone.
  useLayoutEffect(() => {
    const current = list.current?.children[Math.max(shown - 1, 0)];
    if (!list.current || !(current instanceof HTMLElement)) return;
    list.current.scrollTop =
      current.offsetTop - (list.current.clientHeight - current.clientHeight) / 2;
  }, [shown]);

  return (
    <ol ref={list} class="move-list judged-moves" aria-label="Moves">
      {cells.map((cell, index) => {
        const [name, color] = [cellName(cell), moverOf(game, index)];
        const judgement = moves[index]?.judgement ?? "unjudged";
        return (
          <li key={name}>
            <button
              type="button"
              class={judgement}
              aria-label={`${name}, ${color}, move ${index + 1}: ${judgementTitle(judgement)}`}
              aria-current={index + 1 === shown ? "step" : undefined}
              onClick={() => onChoose(index + 1)}
            >
              <DiscIcon color={color} />
              {name}
              <span class="sign">{SIGNS[judgement]}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
