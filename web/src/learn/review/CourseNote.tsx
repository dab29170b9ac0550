import { type Color, followCourse } from "dropfour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Link } from "../../app/router";
import { useCourse } from "../../engine/course";
import { rules } from "../../engine/rules";
import { isStandard } from "../../game/sizes";
import { capitalized } from "../../game/words";
import { cardLink, departureInWords } from "../departure";
import { firstPlayed, type ReviewedGame } from "./players";

interface Props {
  linked: ReviewedGame;
  you?: Color;
  onChoose: (count: number) => void;
}

function Departure({ linked, you, onChoose }: Props): JSX.Element | null {
  const { game } = linked;
  const { cards } = useCourse();
  const place = useMemo(() => cards && followCourse(rules, game), [cards, game]);
  if (!place) return null;
  const { leftAt } = place;
  if (leftAt !== null && leftAt < firstPlayed(linked)) return null;
  return (
    <section class="card learn-card" aria-label="The course">
      <p>{departureInWords(you ? "You" : capitalized(game.first), game, place)}</p>
      <p class="links">
        {leftAt !== null && (
          <button type="button" class="text-button" onClick={() => onChoose(leftAt + 1)}>
            Show move {leftAt + 1}
          </button>
        )}
        <Link to={cardLink(game, place)}>See the card</Link>
      </p>
    </section>
  );
}

/** The course is the first player's, so a user who came second does not even fetch it. */
export function CourseNote(props: Props): JSX.Element | null {
  const { game } = props.linked;
  const { you = game.first } = props;
  return isStandard(game) && you === game.first ? <Departure {...props} /> : null;
}
