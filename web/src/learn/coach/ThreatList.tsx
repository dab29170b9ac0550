import type { ThreatView } from "dropfour";
import type { JSX } from "preact";
import { DiscIcon } from "../../ui/controls";

/** The threat view in words. */
export function ThreatList({ view }: { view: ThreatView }): JSX.Element {
  const { threats, safeMoves } = view;
  if (threats.length === 0) {
    return <p class="muted">Neither side has a threat: no free cell would complete four.</p>;
  }
  return (
    <>
      <ul class="threat-list" aria-label="Threats">
        {threats.map(({ color, text }) => (
          <li key={text}>
            <DiscIcon color={color} /> {text}
          </li>
        ))}
      </ul>
      {safeMoves && <p class="safe-moves">{safeMoves.text}</p>}
    </>
  );
}
