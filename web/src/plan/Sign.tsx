import type { Color, Rule } from "dropfour";
import type { JSX } from "preact";
import { holds } from "./parts";
import "./signs.css";

/**
 * What a rule says of a cell. "take": take it. "trigger": if they take it, "reply": then take this
 * one, and "pair" is both. "above": take it when they have just taken the cell beneath.
 */
export type RuleShape = "take" | "trigger" | "reply" | "pair" | "above";

export interface RuleSign {
  readonly shape: RuleShape;
  readonly rule: number;
}

export type Sign =
  | RuleSign
  | { readonly shape: "first" | "threat"; readonly color: Color }
  | { readonly shape: "more" };

/** As many as signs.css has. Number and shape say everything, so hues may repeat. */
const HUES = 5;

const square = (half: number, name: string): JSX.Element => (
  <rect class={name} x={-half} y={-half} width={2 * half} height={2 * half} rx={4} />
);

/** Each is about 40 wide, around the origin. */
const SHAPES: Record<Sign["shape"], () => JSX.Element | null> = {
  take: () => <circle class="solid" r={20} />,
  reply: () => square(19, "solid"),
  trigger: () => square(17, "hollow"),
  pair: () => (
    <>
      {square(19, "hollow")}
      {square(15, "solid")}
    </>
  ),
  above: () => <path class="solid" d="M0-27 24-3H15V16H-15V-3H-24z" />,
  first: () => (
    <>
      <circle class="solid" r={20} />
      <path class="ink" d="M0-14 4-5l10 1-8 6 3 10-9-5-9 5 3-10-8-6 10-1z" />
    </>
  ),
  threat: () => <path class="solid" d="M0-24 22 0 0 24-22 0z" />,
  more: () => null,
};

function textOf(sign: Sign): string {
  if ("rule" in sign) return `${sign.rule + 1}`;
  return { first: "", threat: "!", more: "…" }[sign.shape];
}

interface ShapeProps {
  sign: Sign;
  transform?: string;
  cell?: string;
  faint?: boolean;
}

export function SignShape({ sign, transform, cell, faint }: ShapeProps): JSX.Element {
  const tint = "rule" in sign ? `hue-${sign.rule % HUES}` : "color" in sign ? sign.color : "";
  const text = textOf(sign);
  return (
    <g
      class={`plan-sign ${sign.shape} ${tint}${faint ? " faint" : ""}`}
      transform={transform}
      data-cell={cell}
    >
      {SHAPES[sign.shape]()}
      {text && <text class={text.length > 1 ? "narrow" : ""}>{text}</text>}
    </g>
  );
}

/** A sign the size of the text beside it. */
export function SignIcon({ sign }: { sign: Sign }): JSX.Element {
  return (
    <svg class="sign-icon" viewBox="-26 -28 52 52" aria-hidden="true">
      <SignShape sign={sign} />
    </svg>
  );
}

/** The shape of the cells that a rule takes. */
export function shapeOf({ after, take }: Rule): RuleShape {
  return take === "above" ? "above" : after ? "reply" : "take";
}

/** The signs that a rule has on the board. */
export function signsOf(each: Rule, rule: number): RuleSign[] {
  const shape = shapeOf(each);
  if (shape !== "reply") return [{ shape, rule }];
  const { after, take } = each;
  if (JSON.stringify(after) === JSON.stringify(take)) return [{ shape: "pair", rule }];
  const overlaps = take !== "above" && after?.some((cell) => holds(take, cell));
  const shapes: RuleShape[] = overlaps ? ["trigger", "reply", "pair"] : ["trigger", "reply"];
  return shapes.map((one) => ({ shape: one, rule }));
}
