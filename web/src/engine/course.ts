/** The text of the course, which is fetched when a page first asks for it. */
import { signal } from "@preact/signals";
import { type CourseCard, setCourse } from "dropfour";
import { useEffect } from "preact/hooks";
import url from "../../../data/course.tsv?url";
import { rules } from "./rules";

export interface LoadedCourse {
  /** In the order of teaching. Once they are here, `rules` can follow the course. */
  readonly cards?: readonly CourseCard[];
  readonly failure?: unknown;
}

const course = signal<LoadedCourse>({});

async function fetchCards(): Promise<readonly CourseCard[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return setCourse(rules, await response.text());
}

export function useCourse(): LoadedCourse {
  useEffect(() => {
    if (course.peek().cards) return;
    course.value = {};
    void fetchCards()
      .then(
        (cards) => ({ cards }),
        (failure: unknown) => ({ failure }),
      )
      .then((loaded) => {
        if (!course.peek().cards) course.value = loaded;
      });
  }, []);
  return course.value;
}
