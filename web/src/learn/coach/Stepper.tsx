import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { capitalized, cellName, otherColor } from "../../game/words";
import { Icon, type IconName } from "../../ui/Icon";
import type { Playout } from "./usePlayout";

function progressOf({ reason, step, position }: Playout): string {
  const { lastDrop, toMove, over, winner } = position;
  if (step === 0 || !lastDrop) return "";
  const move = `${capitalized(otherColor(toMove))} ${cellName(lastDrop)}`;
  if (over) return `${move} ${winner ? "wins" : "draws"}`;
  return `${move} · ${step}/${reason.play.length}`;
}

/** Steps through a reason's line of play. */
export function Stepper({ playout }: { playout: Playout }): JSX.Element {
  const { step, stepTo } = playout;
  const last = playout.reason.play.length;
  const group = useRef<HTMLFieldSetElement>(null);
  const playOut = (): void => {
    playout.playOut();
    // The button is about to go, so the focus moves to its neighbour.
    group.current?.querySelector<HTMLElement>(".text-button + button")?.focus();
  };
  const button = (icon: IconName, label: string, to: number): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={to === step || to < 0 || to > last}
      onClick={() => stepTo(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <fieldset ref={group} class="stepper" aria-label="Line of play">
      {button("first", "Start of the line", 0)}
      {button("back", "Previous step", step - 1)}
      <output>{progressOf(playout)}</output>
      {step === 0 && (
        <button type="button" class="text-button" onClick={playOut}>
          Play it out
        </button>
      )}
      {button("forward", "Next step", step + 1)}
      {button("last", "End of the line", last)}
    </fieldset>
  );
}
