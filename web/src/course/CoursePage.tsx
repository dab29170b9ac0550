import { START } from "dropfour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BadLink } from "../analyse/BadLink";
import { Link } from "../app/router";
import type { PageProps } from "../app/routes";
import { useCourse } from "../engine/course";
import { readLink } from "../game/links";
import { isStandard } from "../game/sizes";
import { COURSE } from "../learn/links";
import { LoadFailure, Message } from "../ui/Message";
import { ExamView } from "./ExamView";
import { Overview } from "./Overview";
import { SessionView } from "./SessionView";
import { TreeView } from "./TreeView";
import "../learn/learn.css";
import "./course.css";

/** The overview, or the `view` that the query names. A `pos` alone opens the tree there. */
export function CoursePage({ query }: PageProps): JSX.Element {
  const { cards, failure } = useCourse();
  const linked = useMemo(() => (query.has("pos") ? readLink(query) : undefined), [query]);
  if (linked && "fault" in linked) return <BadLink fault={linked.fault} />;
  if (linked && !isStandard(linked.game)) return <BadLink fault="the course is for 7 × 6 only" />;
  if (failure) return <LoadFailure what="The course" cause={failure} />;
  if (!cards) return <main aria-busy />;

  const view = query.get("view") ?? (linked ? "tree" : null);
  if (view === null) return <Overview cards={cards} />;
  if (view === "session") return <SessionView cards={cards} line={linked?.game} />;
  if (view === "tree") return <TreeView cards={cards} start={linked?.game ?? START} />;
  if (view === "exam") return <ExamView />;
  return (
    <Message title="The course has no such page" text={`The link asks for “${view}”.`}>
      <Link to={COURSE} class="button primary">
        Go to the course
      </Link>
    </Message>
  );
}
