import type { Finding, MoveReview } from "dropfour";
import type { JSX } from "preact";
import { Link } from "../../app/router";
import { cellName } from "../../game/words";
import { PlanLinks } from "../../plan/PlanLinks";
import { PlanSteps } from "../../plan/PlanSteps";
import { Segments } from "../../ui/controls";
import { Stepper } from "../coach/Stepper";
import { themeLink } from "../links";
import { themeTitle } from "../words";
import { GradeTag, gradeOf } from "./JudgedMoves";
import { isSlip } from "./lessons";
import type { Explanation } from "./useExplanation";

interface Props {
  move: MoveReview;
  finding: Finding | null;
  explanation: Explanation;
  retryLink: string;
}

/** Why the move on the board has its grade, and what was better. */
export function MoveCard({ move, finding, explanation, retryLink }: Props): JSX.Element {
  const { better, isBetter, showBetter, text, playout, planned } = explanation;
  const showsSlip = isSlip(move, finding) && !isBetter;
  // The reason for a slower win would praise it.
  const reason = showsSlip && move.after === "win" ? null : playout?.reason;
  const theme = (move.reason ?? reason)?.theme ?? "none";
  return (
    <section class="card learn-card move-card" aria-label="This move">
      {better ? (
        <Segments
          label="Move to explain"
          options={[
            [false, `Played: ${cellName(move.cell)}`],
            [true, `Better: ${cellName(better)}`],
          ]}
          value={isBetter}
          onChange={showBetter}
        />
      ) : (
        <GradeTag {...gradeOf(move, finding)} />
      )}
      <p class={`reason ${reason?.outcome ?? ""}`} aria-live="polite">
        {(planned || reason !== null) && text} {showsSlip && finding?.text}
      </p>
      {planned && <PlanSteps plan={planned.plan} />}
      {planned && <PlanLinks plan={planned.plan} />}
      {playout && playout.reason.play.length > 1 && <Stepper playout={playout} />}
      {finding && (
        <p class="links">
          <Link to={retryLink}>Retry this move</Link>
          {theme !== "none" && <Link to={themeLink(theme)}>Puzzles: {themeTitle(theme)}</Link>}
        </p>
      )}
    </section>
  );
}
