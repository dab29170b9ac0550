import { type Finding, type Game, type MoveReview, position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { rules } from "../../engine/rules";
import { cellName } from "../../game/words";
import { DiscIcon } from "../../ui/controls";
import { upTo } from "../lines";
import { judgementTitle } from "../words";
import { isFault } from "./lessons";
import { moverOf } from "./players";
import type { RunningReview } from "./useReview";

interface Grade {
  /** A class of the style sheet. */
  readonly kind: string;
  /** So that colour is never the only signal. */
  readonly sign: string;
  readonly title: string;
}

/** A finding outranks a judgement that would pass the move. */
export function gradeOf(move?: MoveReview | null, finding?: Finding | null): Grade {
  const judgement = move?.judgement ?? "unjudged";
  const title = judgementTitle(judgement);
  if (move?.mistake) return { kind: "mistake", sign: "?", title };
  if (finding && isFault(finding)) return { kind: "slip", sign: "?!", title: finding.title };
  if (judgement === "best") return { kind: "best", sign: "★", title };
  // To stay lost is nothing to tick.
  return { kind: judgement, sign: move && move.after !== "loss" ? "✓" : "", title };
}

export function GradeTag({ kind, sign, title }: Grade): JSX.Element {
  return (
    <span class={`tag judgement ${kind}`}>
      <span aria-hidden="true">{sign}</span> {title}
    </span>
  );
}

interface Props {
  game: Game;
  review: RunningReview;
  shown: number;
  onChoose: (count: number) => void;
}

export function JudgedMoves({ game, review, shown, onChoose }: Props): JSX.Element {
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
        const { kind, sign, title } = gradeOf(review.moves[index], review.findings.moves[index]);
        return (
          <li key={name}>
            <button
              type="button"
              class={kind}
              aria-label={`${name}, ${color}, move ${index + 1}: ${title}`}
              aria-current={index + 1 === shown ? "step" : undefined}
              onClick={() => onChoose(index + 1)}
            >
              <DiscIcon color={color} />
              {name}
              <span class="sign">{sign}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
