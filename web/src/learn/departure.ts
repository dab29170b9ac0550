/** Where a game left the course. */
import { type CoursePlace, type Game, position } from "dropfour";
import { rules } from "../engine/rules";
import { linkTo } from "../game/links";
import { cellName } from "../game/words";
import { landingCell } from "../plan/parts";
import { upTo } from "./lines";

/** Such as "You left the course at move 7, with C1: its card plays D4." `who` began the game. */
export function departureInWords(who: string, game: Game, place: CoursePlace): string {
  const { leftAt, columns, step, rule } = place;
  if (leftAt === null) return `${who} kept to the course with every move.`;
  const before = position(rules, upTo(game, leftAt));
  const name = (column: number): string => cellName(landingCell(before, column));
  const cells = columns.map(name).join(" or ");
  const asked = {
    win: `${cells} makes four`,
    block: `${cells} had to be blocked`,
    rule: `rule ${(rule ?? 0) + 1} of its plan takes ${cells}`,
    first_move: `its card plays ${cells}`,
    none: "it has no move there",
  }[step];
  return `${who} left the course at move ${leftAt + 1}, with ${name(game.moves[leftAt] ?? 0)}: ${asked}.`;
}

/** Opens the course's tree at the turn where the game left it, or else at its last card. */
export function cardLink(game: Game, { leftAt, plan }: CoursePlace): string {
  return linkTo(leftAt === null ? plan.game : upTo(game, leftAt), { page: "course" });
}
