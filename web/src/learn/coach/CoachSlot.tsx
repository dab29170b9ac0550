/** The only part of the coach in the first load: it fetches the rest. */
import type { Position } from "dropfour";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Markings } from "../../board/Marks";
import type { CoachPanel } from "./CoachPanel";

/** What the coach wants on the board in place of `base`. */
export interface Overlay extends Markings {
  readonly base: Position;
  readonly position: Position;
  /** Present while a line is being played out: returns the board to `base`. */
  readonly rewind?: () => void;
}

export interface CoachProps {
  position: Position;
  onShow: (overlay: Overlay | null) => void;
}

export function CoachSlot(props: CoachProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ CoachPanel: typeof CoachPanel } | "failed">();
  useEffect(() => {
    import("./CoachPanel").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (typeof loaded === "object") return <loaded.CoachPanel {...props} />;
  return (
    <section class="card moves-card">
      {loaded === "failed" && (
        <p role="alert">
          The coach could not be loaded.{" "}
          <button type="button" class="text-button" onClick={() => location.reload()}>
            Retry
          </button>
        </p>
      )}
    </section>
  );
}
