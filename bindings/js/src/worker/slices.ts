import { secondsOf } from "../engine.js";
import type { Limit } from "../types.js";
import type { Steps } from "./protocol.js";

/** The first slice is short so that immediate wins and losses show at once. */
const FIRST_SLICE_SECONDS = 0.01;
const SLICE_SECONDS = 0.04;
/** A slice that took longer was held up, as in a sleeping tab, and the rest is not counted. */
const LONGEST_SLICE_SECONDS = 0.25;

/**
 * Repeats a search that goes on where it stopped, until it is complete or another slice would
 * overrun `seconds`. It reports each result that differs from the one before.
 */
export function* inSlices<Result extends { readonly complete: boolean }>(
  search: (limit: Limit) => Result,
  seconds = Infinity,
): Steps<Result> {
  const allowed = secondsOf({ seconds }) || Infinity;
  let reported = "";
  let last = performance.now();
  let spent = 0;
  let result = search({ seconds: FIRST_SLICE_SECONDS });
  while (!result.complete) {
    const now = performance.now();
    const slice = Math.min((now - last) / 1000, LONGEST_SLICE_SECONDS);
    spent += slice;
    last = now;
    if (spent + slice > allowed) break;
    const text = JSON.stringify(result);
    yield text === reported ? undefined : result;
    reported = text;
    result = search({ seconds: SLICE_SECONDS });
  }
  return result;
}

/** The same steps, with each result in another shape. */
export function* reshaped<From, To>(steps: Steps<From>, reshape: (from: From) => To): Steps<To> {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return reshape(value);
    yield value === undefined ? undefined : reshape(value);
  }
}
