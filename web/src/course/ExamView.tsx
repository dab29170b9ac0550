import { followCourse, type Position } from "dropfour";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Status } from "../analyse/Status";
import { offerBack } from "../app/notices";
import { Link } from "../app/router";
import { rules } from "../engine/rules";
import type { SavedGame } from "../game/saved-game";
import { headlineOf } from "../game/seats";
import type { StoredMatch } from "../game/stored-match";
import { cardLink, departureInWords } from "../learn/departure";
import { coachLink } from "../learn/review/players";
import { excuseOf } from "../play/bot";
import { MatchBoard } from "../play/MatchBoard";
import { BoardLayout } from "../ui/BoardLayout";
import { EXAM_LEVEL, examMatch, recordExam } from "./exam";
import { Heading } from "./Heading";

const isPassed = ({ winner, game }: Position): boolean => winner === game.first;

function offerExamBack(match: StoredMatch, abandoned: SavedGame | undefined): void {
  if (!abandoned) return;
  offerBack("The exam starts again.", () => offerExamBack(match, match.replace(abandoned)));
}

function Outcome({ position, onAgain }: { position: Position; onAgain: () => void }): JSX.Element {
  const { game } = position;
  const place = followCourse(rules, game);
  const passed = isPassed(position);
  return (
    <section
      class={`card learn-card course-card ${passed ? "solved" : "failed"}`}
      aria-label="Result"
    >
      <p>
        {departureInWords("You", game, place)}{" "}
        {place.leftAt !== null && <Link to={cardLink(game, place)}>See the card</Link>}
      </p>
      <p class="muted">The game is kept in My games.</p>
      <div class="exercise-onward">
        <Link to={coachLink("review", { game, derived: 0 }, { you: game.first })} class="button">
          Review
        </Link>
        <button type="button" class="button primary" data-once onClick={onAgain}>
          Take it again
        </button>
      </div>
    </section>
  );
}

export function ExamView(): JSX.Element {
  const match = useMemo(examMatch, []);
  const position = match.position.value;
  const { over, game } = position;
  const id = match.id.value;
  useLayoutEffect(() => {
    if (over) recordExam(id, isPassed(position));
  }, [id, over]);

  const again = (): void => offerExamBack(match, match.nextGame());
  const standing = headlineOf(position, match.seats.value);
  const verdict = isPassed(position) ? "Exam passed" : "Exam not passed";
  const excuse = match.isLocalTurn ? undefined : excuseOf(EXAM_LEVEL, game);
  return (
    <BoardLayout
      title="The final exam"
      top={<Heading title="The final exam" />}
      status={
        <Status
          position={position}
          analysis={null}
          headline={over ? verdict : standing}
          remark={over ? standing : excuse}
        />
      }
      board={<MatchBoard match={match} />}
    >
      {over ? (
        <Outcome position={position} onAgain={again} />
      ) : (
        <section class="card learn-card course-card" aria-label="The exam">
          <p>
            You begin, against a bot that never errs. Win to pass. There are no verdicts, hints or
            moves taken back.
          </p>
          {game.moves.length > 0 && (
            <button type="button" class="button" data-once onClick={again}>
              Start again
            </button>
          )}
        </section>
      )}
    </BoardLayout>
  );
}
