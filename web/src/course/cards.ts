/** A card's two mirror images, and the cards that a game meets. */
import {
  type CourseCard,
  EngineError,
  followCourse,
  type Game,
  type Plan,
  planFromCode,
  position,
} from "dropfour";
import { rules } from "../engine/rules";
import { continued, upTo } from "../learn/lines";

export type Cards = readonly CourseCard[];

export const isPlan = (card: CourseCard): boolean => card.ruleCount !== null;

export const isPlayersTurn = ({ moves }: Game): boolean => moves.length % 2 === 0;

const mirrored = (game: Game): Game => ({
  ...game,
  moves: game.moves.map((column) => game.width - 1 - column),
});

/** The card's move or plan, as the course has it or seen in a mirror. */
export function imageOf({ game, code }: CourseCard, inMirror: boolean): Plan {
  const plan = planFromCode(rules, game, code);
  if (!inMirror || plan.move === null) return plan;
  // On a symmetric board, only the move tells the two images apart.
  return followCourse(rules, mirrored(continued(game, plan.move))).plan;
}

/** All that there is to remember. The order of the moves so far is no part of it. */
const lessonIn = (plan: Plan): string =>
  JSON.stringify([
    position(rules, plan.game).columns,
    plan.move,
    plan.rules?.map(({ after, take }) => [after, take]),
  ]);

function teaches(card: CourseCard, game: Game, code: string): boolean {
  try {
    const taught = lessonIn(planFromCode(rules, game, code));
    return [false, true].some((inMirror) => lessonIn(imageOf(card, inMirror)) === taught);
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}

/** After a change of course, hundreds of cards would go to the engine on every drop. */
const compared = new Map<string, boolean>();

/** Whether the card asks for the same as a card of some course did, in either image. */
export function teachesTheSame(card: CourseCard, game: Game, code: string): boolean {
  if (card.code === code && card.game.moves.join() === game.moves.join()) return true;
  const key = `${card.id} ${game.moves} ${code}`;
  const isSame = compared.get(key) ?? teaches(card, game, code);
  compared.set(key, isSame);
  return isSame;
}

/** From the first move to where the game ends or leaves the course. */
export function cardsMetBy(cards: Cards, game: Game): Cards {
  const met = new Set<number>();
  for (let count = 0; count <= game.moves.length; count += 2) {
    met.add(followCourse(rules, upTo(game, count)).card);
  }
  return [...met].flatMap((index) => cards[index] ?? []);
}
