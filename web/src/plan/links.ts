import type { Game, Plan } from "dropfour";
import { linkTo } from "../game/links";
import { columnLetter } from "../game/words";
import type { Role } from "./parts";

/** The page that looks for a position's plan. */
export const planSearchLink = (game: Game, derived = 0): string =>
  linkTo(game, { page: "plan", derived });

/** The page that shows this very plan, or with a role plays it out. */
export function planLink(plan: Plan, role: Role | null = null, derived = 0): string {
  const query = new URLSearchParams({ plan: plan.code, ...(role && { role }) });
  return planSearchLink(plan.game, derived) + (plan.rules ? `&${query}` : "");
}

/** How far a plan has been played out. The address keeps it, for a reload. */
export interface Playthrough {
  /** The columns played since the plan's board. */
  readonly moves: readonly number[];
  readonly misses: number;
  readonly showsRules: boolean;
}

export const UNPLAYED: Playthrough = { moves: [], misses: 0, showsRules: true };

/** Goes after a `planLink` with a role. */
export const playthroughQuery = ({ moves, misses, showsRules }: Playthrough): string =>
  (moves.length ? `&played=${moves.map(columnLetter).join("")}` : "") +
  (misses ? `&misses=${misses}` : "") +
  (showsRules ? "" : "&rules=off");

export const playthroughIn = (query: URLSearchParams): Playthrough => ({
  moves: [...(query.get("played") ?? "")].map((letter) => letter.charCodeAt(0) - 65),
  misses: Math.max(Number.parseInt(query.get("misses") ?? "", 10) || 0, 0),
  showsRules: query.get("rules") !== "off",
});
