import type { JSX } from "preact";
import { Link } from "../app/router";
import type { Cards } from "./cards";
import { isExamDue } from "./exam";
import { EXAM } from "./links";

export function ExamOffer({ cards }: { cards: Cards }): JSX.Element | null {
  if (!isExamDue(cards)) return null;
  return (
    <section class="card today" aria-label="Ready for the exam">
      <h2>You can beat the perfect bot</h2>
      <p>
        It always puts up the longest defence, and you know the cards for that. The rest are for
        players who are harder to foresee.
      </p>
      <Link to={EXAM} class="button">
        Take the exam
      </Link>
    </section>
  );
}
