import { EngineError, readAll } from "dropfour";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { MOST_CHARACTERS, TOO_LONG } from "../../engine/limits";
import { rules } from "../../engine/rules";
import { capitalized } from "../../game/words";
import { coachLink } from "../review/players";

/** Opens the review, or returns why it cannot. */
function openReview(text: string): string {
  if (text.length > MOST_CHARACTERS) return TOO_LONG;
  try {
    const [record, another] = readAll(rules, text, { most: 2, adviceFor: "none" });
    if (!record) return "type the moves, such as 4453, or paste a link";
    if (!record.game) return record.error;
    if (another) return "there is more than one game";
    if (!record.hasHistory) return "a board does not tell the order of its moves";
    navigate(coachLink("review", { game: record.game, derived: 0 }));
    return "";
  } catch (error) {
    if (error instanceof EngineError) return error.message;
    throw error;
  }
}

export function ReviewForm(): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(openReview(text));
  };
  return (
    <form class="review-form" onSubmit={submit}>
      <input
        aria-label="Moves or a link"
        placeholder="Moves or a link"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        Review
      </button>
      {fault && <p role="alert">{capitalized(fault)}.</p>}
    </form>
  );
}
