import type { ComponentChildren, JSX } from "preact";
import { Link } from "../app/router";
import { COURSE } from "../learn/links";

/** The row above a board. */
export function Heading(props: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="learn-heading course-heading">
      <Link to={COURSE}>Course</Link> <b>{props.title}</b> {props.children}
    </p>
  );
}
