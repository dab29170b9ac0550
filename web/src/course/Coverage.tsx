import { courseCoverage, LEVELS } from "dropfour";
import type { JSX } from "preact";
import { rules } from "../engine/rules";
import { STANDARD } from "../game/sizes";
import { levelName } from "../game/words";
import type { Cards } from "./cards";
import { isKnown, progressOf } from "./progress";

/** Rounded down, so that 100% means every game. */
function percent(share: number): string {
  const tenths = Math.floor(Math.round(share * 1e6) / 1000);
  if (tenths === 0) return share > 0 ? "<0.1%" : "0%";
  return `${tenths < 100 ? tenths / 10 : Math.floor(tenths / 10)}%`;
}

export function Coverage({ cards }: { cards: Cards }): JSX.Element {
  const known = cards.map(isKnown);
  const met = cards.map((card) => progressOf(card) !== undefined);
  const count = known.filter(Boolean).length;
  const shaky = met.filter(Boolean).length - count;
  return (
    <section class="card coverage" aria-label="Progress">
      <h2>Games that you can win from memory</h2>
      <p class="muted">
        You know {count.toLocaleString("en")} of {cards.length.toLocaleString("en")} cards. Against
        each bot, this share of games needs no others.
      </p>
      <ul>
        {[...LEVELS].reverse().map((level) => {
          const share = courseCoverage(rules, known, level);
          return (
            <li key={level}>
              <span>
                {level}. {levelName(level, STANDARD)}
              </span>{" "}
              <span
                class="meter-track"
                style={{ "--share": share, "--met": courseCoverage(rules, met, level) }}
              />{" "}
              <b>{percent(share)}</b>
            </li>
          );
        })}
      </ul>
      {shaky > 0 && (
        <p class="muted">
          A pale bar shows how far you get with the {shaky > 1 ? `${shaky} cards` : "card"} that you
          are still learning.
        </p>
      )}
    </section>
  );
}
