import type { Color } from "dropfour";
import type { JSX } from "preact";
import { offerBack } from "../app/notices";
import { resetSeries, type Score } from "../game/series";
import { DiscIcon } from "../ui/controls";
import { Icon } from "../ui/Icon";

export type Names = Record<Color, string>;

export const drawsInWords = (draws: number): string => `${draws} ${draws === 1 ? "draw" : "draws"}`;

function reset(series: string): void {
  offerBack("The score is reset.", resetSeries(series));
}

export function Scoreboard(props: { series: string; score: Score; names: Names }): JSX.Element {
  const { series, score, names } = props;
  const isBlank = score.red + score.gold + score.draw === 0;
  return (
    <section class="card scoreboard" aria-label="Series score">
      <h2 class="card-title wide-only">Series</h2>
      {(["red", "gold"] as const).map((color) => (
        <p key={color} class={`score-side ${color}`}>
          <span class="score-name">
            <DiscIcon color={color} /> {names[color]}
          </span>{" "}
          <b class="score-count">{score[color]}</b>
        </p>
      ))}
      <p class="score-draws">{drawsInWords(score.draw)}</p>
      <button
        type="button"
        class="icon-button"
        aria-label="Reset score"
        title="Reset score"
        aria-disabled={isBlank}
        onClick={() => isBlank || reset(series)}
      >
        <Icon name="reset" />
      </button>
    </section>
  );
}
