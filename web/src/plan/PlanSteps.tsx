import type { Plan } from "dropfour";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { columnLetter } from "../game/words";
import type { Part } from "./parts";
import { type Sign, SignIcon, signsOf } from "./Sign";
import "./steps.css";

interface Props {
  plan: Plan;
  lit?: Part | null;
  /** Makes the sentences buttons. Told of the one that is pointed at or chosen, or of none. */
  onLight?: (part: Part | null) => void;
}

/** Brings the lit sentence into view within the list's own scrolling box, and moves no other. */
function reveal(list: HTMLElement | null): void {
  const step = list?.querySelector(".lit")?.getBoundingClientRect();
  const box = list?.closest(".plan-scroll");
  if (!step || !box) return;
  const { top, bottom } = box.getBoundingClientRect();
  box.scrollTop += Math.min(step.top - top, Math.max(step.bottom - bottom, 0));
}

/** A plan's sentences, each beside the sign that it has on the board. */
export function PlanSteps({ plan, lit = null, onLight }: Props): JSX.Element {
  const [chosen, setChosen] = useState<Part | null>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (!onLight) reveal(list.current);
  }, [lit]);
  useEffect(() => () => onLight?.(null), []);

  const step = (part: Part, signs: Sign[], text: ComponentChildren): JSX.Element => {
    const content = (
      <>
        <span class="plan-signs">
          {signs.map((sign) => (
            <SignIcon key={sign.shape} sign={sign} />
          ))}
        </span>
        <span>{text}</span>
      </>
    );
    const choose = (): void => {
      const next = chosen === part ? null : part;
      setChosen(next);
      onLight?.(next);
    };
    const point = (at: Part | null) => (event: PointerEvent) =>
      event.pointerType === "mouse" && onLight?.(at);
    return (
      <li
        key={part}
        class={part === lit ? "lit" : ""}
        data-part={part}
        aria-current={part === lit && "step"}
      >
        {onLight && signs.length > 0 ? (
          <button
            type="button"
            class="plan-step"
            aria-pressed={part === chosen}
            onClick={choose}
            onPointerEnter={point(part)}
            onPointerLeave={point(chosen)}
          >
            {content}
          </button>
        ) : (
          <div class={signs.length ? "plan-step" : "plan-step aside"}>{content}</div>
        )}
      </li>
    );
  };

  const { player: color, move, rules, why, threat } = plan;
  return (
    <ol ref={list} class="plan-steps" aria-label="The plan">
      {move !== null &&
        step("first", [{ shape: "first", color }], `Start in ${columnLetter(move)}.`)}
      {rules && step("basics", [], plan.basics)}
      {rules?.map((rule, index) =>
        step(
          index,
          signsOf(rule, index),
          <>
            <span class="visually-hidden">Rule {index + 1}: </span>
            {rule.text} {rule.term && <i class="plan-term">{rule.term}</i>}
          </>,
        ),
      )}
      {why &&
        step(
          "ending",
          threat ? [{ shape: "threat", color }] : [],
          <>
            <b>Why it works.</b> {why}
          </>,
        )}
    </ol>
  );
}
