import type { Limit } from "dropfour";
import type { Steps } from "../protocol";

/** The first slice is short so that immediate wins and losses show at once. */
const FIRST_SLICE_SECONDS = 0.01;
const SLICE_SECONDS = 0.04;

/**
 * Repeats a search that goes on where it stopped, until it is complete or `seconds` have passed.
 * It reports each result that differs from the one before.
 */
export function* inSlices<Result extends { readonly complete: boolean }>(
  search: (limit: Limit) => Result,
  seconds = Infinity,
): Steps<Result> {
  const deadline = performance.now() + seconds * 1000;
  let reported = "";
  let result = search({ seconds: FIRST_SLICE_SECONDS });
  while (!result.complete && performance.now() < deadline) {
    const text = JSON.stringify(result);
    yield text === reported ? undefined : result;
    reported = text;
    result = search({ seconds: SLICE_SECONDS });
  }
  return result;
}
