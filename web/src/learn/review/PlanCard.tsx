import type { Color, Game, Plan } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../../app/router";
import type { Review } from "../../engine/jobs";
import { useJob } from "../../engine/useJob";
import { planLink } from "../../plan/links";
import { DiscIcon } from "../../ui/controls";
import { COLORS } from "./players";
import type { RunningReview } from "./useReview";

/** Turns of one side in a row with one outcome to keep, each as the count of discs before it. */
type Stretch = number[];

/** Those with a win before those with a draw, and the later before the earlier. */
function stretchesOf(moves: Review, color: Color): Stretch[] {
  const found = { win: [] as Stretch[], draw: [] as Stretch[] };
  moves.forEach((move, discs) => {
    if (move?.player !== color || (move.before !== "win" && move.before !== "draw")) return;
    const earlier = moves[discs - 2];
    const stretches = found[move.before];
    if (earlier?.before !== move.before || earlier.mistake) stretches.unshift([]);
    stretches[0]?.push(discs);
  });
  return [...found.win, ...found.draw];
}

/** Such as "At move 17, a simple plan would have won", if the chance was lost with move `lostAt`. */
function chanceInWords({ game, goal }: Plan, lostAt: number | null): string {
  const first = game.moves.length + 1;
  const [does, done] = goal === "win" ? ["wins", "won"] : ["holds the draw", "held the draw"];
  if (lostAt === null) return `From move ${first} on, a simple plan ${does}`;
  const span = first === lostAt ? `At move ${first}` : `From move ${first} until move ${lostAt}`;
  return `${span}, a simple plan would have ${done}`;
}

interface Props {
  game: Game;
  review: RunningReview;
  you?: Color;
}

function SidesPlan({ game, review, you, color }: Props & { color: Color }): JSX.Element | null {
  const stretches = stretchesOf(review.moves, color);
  const { value: plan } = useJob("earliestSimplePlan", { game, stretches });
  if (!plan?.rules) return null;
  const discs = plan.game.moves.length;
  const last = stretches.find((turns) => turns.includes(discs))?.at(-1) ?? discs;
  const chance = chanceInWords(plan, review.moves[last]?.mistake ? last + 1 : null);
  const count = plan.rules.length;
  return (
    <p>
      <DiscIcon color={color} /> {chance} for {color === you ? "you" : color}.{" "}
      <Link to={planLink(plan)}>Show {count > 1 ? `its ${count} rules` : "it"}</Link>
    </p>
  );
}

/** From which move on each side, the user's first, had a plan of a few rules. */
export function PlanCard(props: Props): JSX.Element | null {
  if (!props.review.done) return null;
  const colors = props.you === "gold" ? [...COLORS].reverse() : COLORS;
  return (
    <section class="card learn-card plans-card" aria-label="Plans">
      {colors.map((color) => (
        <SidesPlan key={color} color={color} {...props} />
      ))}
    </section>
  );
}
