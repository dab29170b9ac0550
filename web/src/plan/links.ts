import type { Game, Plan } from "dropfour";
import { linkTo } from "../game/links";
import type { Role } from "./parts";

/** The page that looks for a position's plan. */
export const planSearchLink = (game: Game, derived = 0): string =>
  linkTo(game, { page: "plan", derived });

/** The page that shows this very plan, or with a role plays it out. */
export function planLink(plan: Plan, role: Role | null = null, derived = 0): string {
  const query = new URLSearchParams({ plan: plan.code, ...(role && { role }) });
  return planSearchLink(plan.game, derived) + (plan.rules ? `&${query}` : "");
}
