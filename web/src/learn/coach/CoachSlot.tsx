/** The only part of the coach in the first load: it fetches the rest. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CoachPanel } from "./CoachPanel";
import type { CoachProps } from "./overlay";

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
