/** A plan as a diagram: each free cell carries the signs of the rules that speak of it. */
import type { Cell, Plan, Position, Rule } from "dropfour";
import type { JSX } from "preact";
import { CELL, cellsOf, centreOf } from "../board/Face";
import type { Markings } from "../board/Marks";
import { cellName } from "../game/words";
import { firstCellOf, holds, landingCell, type Part, unsafeCells } from "./parts";
import { type RuleShape, type Sign, SignShape, shapeOf } from "./Sign";
import type { PlanPlay } from "./usePlanPlay";

/** Where one, two, three or four signs stand in a hole, and at what scale. */
const ARRANGEMENTS: readonly { scale: number; places: string[] }[] = [
  { scale: 1.25, places: ["0 0"] },
  { scale: 0.95, places: ["-20 0", "20 0"] },
  { scale: 0.85, places: ["-18 -18", "18 -18", "-18 18"] },
  { scale: 0.85, places: ["-18 -18", "18 -18", "-18 18", "18 18"] },
];

interface View {
  readonly plan: Plan;
  readonly position: Position;
  readonly lit: Part | null;
  /** While the user follows the plan: the cells that they may take now. */
  readonly inReach?: readonly Cell[];
}

const isFree = ({ position }: View, cell: Cell): boolean =>
  cell.row >= landingCell(position, cell.column).row;

/** Whether the opponent may yet take the cell, or has just done so. */
function canTrigger(view: View, cell: Cell): boolean {
  const { plan, position } = view;
  const first = firstCellOf(plan);
  if (first && holds([first], cell)) return false;
  const { lastDrop, toMove, game } = position;
  const isAnswering = toMove === plan.player && game.moves.length > plan.game.moves.length;
  return isFree(view, cell) || (isAnswering && lastDrop !== null && holds([lastDrop], cell));
}

function shapeAt(view: View, rule: Rule, cell: Cell): RuleShape | null {
  const { after, take } = rule;
  const isTrigger = after !== null && holds(after, cell) && canTrigger(view, cell);
  if (take === "above") {
    const beneath = { column: cell.column, row: cell.row - 1 };
    const answers = canTrigger(view, beneath) && (after === null || holds(after, beneath));
    return answers && isFree(view, cell) ? "above" : null;
  }
  // Once its triggers are all taken, a rule has nothing more to say.
  const isLive = after === null || after.some((trigger) => canTrigger(view, trigger));
  if (isLive && holds(take, cell) && isFree(view, cell)) return isTrigger ? "pair" : shapeOf(rule);
  return isTrigger ? "trigger" : null;
}

/** In the rules' order, without those that an earlier sign of the cell makes needless. */
function ruleSigns(view: View, cell: Cell): Sign[] {
  const signs: Sign[] = [];
  const has = (shape: RuleShape): boolean => signs.some((sign) => sign.shape === shape);
  view.plan.rules?.forEach((each, rule) => {
    const shape = view.lit === null || view.lit === rule ? shapeAt(view, each, cell) : null;
    if (shape === null || (shape === "above" && has("above"))) return;
    if (!has("take") || shape === "trigger" || shape === "pair") signs.push({ shape, rule });
  });
  return signs;
}

function signsAt(view: View, cell: Cell): Sign[] {
  const { plan, lit } = view;
  const shows = (part: Part, at: Cell | null): boolean =>
    (lit === null || lit === part) && at !== null && holds([at], cell) && isFree(view, cell);
  const threat: Sign[] = shows("ending", plan.threat)
    ? [{ shape: "threat", color: plan.player }]
    : [];
  const first = firstCellOf(plan);
  if (first === null || !holds([first], cell)) return [...ruleSigns(view, cell), ...threat];
  return shows("first", first) ? [{ shape: "first", color: plan.player }] : [];
}

/** Whether the sign's rule cannot give this cell on this turn. */
function isFaint({ plan, position, inReach }: View, sign: Sign, cell: Cell): boolean {
  if (!inReach || sign.shape === "threat") return false;
  const { lastDrop } = position;
  if (!("rule" in sign) || sign.shape === "trigger" || !lastDrop) return true;
  const after = plan.rules?.[sign.rule]?.after;
  if (after && !holds(after, lastDrop)) return true;
  return !holds(inReach, cell) || (sign.shape === "above" && cell.column !== lastDrop.column);
}

function CellSigns({ view, cell }: { view: View; cell: Cell }): JSX.Element {
  const signs = signsAt(view, cell);
  const arrow = signs.find(({ shape }) => shape === "above");
  const threat = signs.find(({ shape }) => shape === "threat");
  const inside = signs.filter((sign) => sign !== arrow && sign !== threat);
  const most = ARRANGEMENTS.length;
  const faint = (sign: Sign): boolean => isFaint(view, sign, cell);
  if (inside.length > most) {
    inside.sort((one, other) => Number(faint(one)) - Number(faint(other)));
    inside.splice(most - 1, Infinity, { shape: "more" });
  }
  const { scale = 1, places = [] } = ARRANGEMENTS[inside.length - 1] ?? {};
  const name = cellName(cell);
  const corner = inside.length ? "translate(40 -40)" : "scale(1.25)";
  return (
    <g transform={`translate(${centreOf(cell, view.plan.game).join(" ")})`}>
      {inside.map((sign, index) => (
        <SignShape
          key={places[index]}
          sign={sign}
          faint={faint(sign)}
          cell={name}
          transform={`translate(${places[index]}) scale(${scale})`}
        />
      ))}
      {/* The arrow crosses the frame, from their disc to the answer. */}
      {arrow && (
        <SignShape
          sign={arrow}
          faint={faint(arrow)}
          cell={name}
          transform={`translate(0 ${CELL / 2 + 3}) scale(0.9)`}
        />
      )}
      {threat && <SignShape sign={threat} cell={name} transform={corner} />}
    </g>
  );
}

function diagramOf(view: View): Markings {
  const { plan, position, lit } = view;
  if (position.over) return {};
  const shown = (part: Part, cell: Cell | null): Cell[] =>
    cell && (lit === null || lit === part) && isFree(view, cell) ? [cell] : [];
  return {
    dashed: shown("first", firstCellOf(plan)),
    marks: shown("ending", plan.threat).map((cell) => ({
      cell,
      shape: "ring",
      color: plan.player,
    })),
    drawing: cellsOf(plan.game).map((cell) => (
      <CellSigns key={cellName(cell)} view={view} cell={cell} />
    )),
  };
}

/** What is left of the plan in `position`, which went on from its board; or only its `lit` part. */
export const planMarkings = (plan: Plan, position: Position, lit: Part | null = null): Markings =>
  diagramOf({ plan, position, lit });

/** For whoever follows the plan: after its first move, only the signs in reach are bright. */
export function followerMarkings(plan: Plan, position: Position): Markings {
  if (position.game.moves.length === plan.game.moves.length) return planMarkings(plan, position);
  const unsafe = unsafeCells(plan, position);
  const inReach = position.columns
    .map((_, column) => landingCell(position, column))
    .filter((cell) => position.toMove === plan.player && !holds(unsafe, cell));
  return diagramOf({ plan, position, lit: null, inReach });
}

/** The diagram during a play-out. After a miss it shows only what was missed. */
export function playMarkings(plan: Plan, play: PlanPlay): Markings {
  const { position, player, phase, lit, markings } = play;
  const diagram =
    player === plan.player && phase !== "missed"
      ? followerMarkings(plan, position)
      : planMarkings(plan, position, phase === "missed" ? lit : null);
  const marks = [...(diagram.marks ?? []), ...(markings.marks ?? [])];
  return { ...diagram, ...markings, marks };
}
