import { useLayoutEffect, useState } from "preact/hooks";
import { runJob } from "./client";
import type { InputOf, JobName, ResultOf } from "./protocol";

export interface JobState<Result> {
  /** What the job has so far, if anything. */
  readonly value?: Result;
  readonly done: boolean;
  readonly refusal?: string;
}

const WAITING = { done: false };

/**
 * Runs a job while `input` is not null, and again whenever it changes. An answer for an earlier
 * input is never returned. Inputs are compared as JSON, unless a `key` stands for them.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name> | null,
  { urgent = false, key = JSON.stringify(input) } = {},
): JobState<ResultOf<Name>> {
  const [latest, setLatest] = useState<JobState<ResultOf<Name>> & { key: string }>();

  useLayoutEffect(() => {
    if (input === null) return;
    const job = new AbortController();
    const onProgress = (value: ResultOf<Name>): void => setLatest({ key, value, done: false });
    runJob(name, input, { signal: job.signal, onProgress, urgent }).then(
      (value) => setLatest({ key, value, done: true }),
      (error: Error) => setLatest({ key, done: true, refusal: error.message }),
    );
    return () => job.abort();
  }, [name, key]);

  return latest?.key === key ? latest : WAITING;
}
