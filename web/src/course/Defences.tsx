import { followCourse, type Position } from "dropfour";
import type { JSX } from "preact";
import { rules } from "../engine/rules";
import { columnLetter } from "../game/words";
import { continued } from "../learn/lines";
import { type Cards, isPlan } from "./cards";
import { isKnown } from "./progress";

interface Props {
  cards: Cards;
  position: Position;
  onChoose: (column: number) => void;
}

function Defence({ cards, position, column, onChoose }: Props & { column: number }): JSX.Element {
  if (!position.columns[column]?.playable) return <span />;
  const place = followCourse(rules, continued(position.game, column));
  const card = place.step === "first_move" ? cards[place.card] : undefined;
  const kind = card ? (isPlan(card) ? "plan" : "move") : place.step;
  const [defence, answer] = [columnLetter(column), columnLetter(place.columns[0] ?? column)];
  const known = card !== undefined && isKnown(card);
  return (
    <button
      type="button"
      class={known ? "known" : ""}
      aria-label={`After ${defence}, play ${answer}: a ${kind}${known ? " that you know" : ""}`}
      onClick={() => onChoose(column)}
    >
      <b>
        {defence}
        <span class="muted">›</span>
        {answer}
      </b>
      <small>{kind}</small>
      <small class="tick">{known && "✓"}</small>
    </button>
  );
}

/** Each defence in a position before any plan, with the course's answer. */
export function Defences(props: Props): JSX.Element {
  return (
    <div class="defences">
      {props.position.columns.map((_, column) => (
        <Defence key={column} {...props} column={column} />
      ))}
    </div>
  );
}
