/** Runs jobs a slice at a time: the urgent ones first, and equals in turn. */
import { createEngine, type Engine, EngineError } from "dropfour";
import * as jobs from "./jobs";
import type { Job, Request, Response, Steps } from "./protocol";

interface Task {
  readonly id: number;
  readonly urgent: boolean;
  readonly steps: Steps<unknown>;
}

const JOBS = { ...jobs };
let engine: Engine | undefined;
let tasks: Task[] = [];
let scheduled = false;

const respond = (response: Response): void => postMessage(response);

function* stepsOf(job: Job<unknown, unknown>, input: unknown): Steps<unknown> {
  const result = job(engine as Engine, input);
  const isSliced = String(result) === "[object Generator]";
  return isSliced ? yield* result as Steps<unknown> : result;
}

function fail(error: unknown, id?: number): void {
  if (id !== undefined && error instanceof EngineError && error.code !== "memory") {
    respond({ type: "refused", id, message: error.message });
  } else {
    respond({ type: "crashed", message: String(error) });
  }
}

function runSlice(): void {
  scheduled = false;
  const task = tasks.find(({ urgent }) => urgent) ?? tasks[0];
  if (!task) return;
  tasks = tasks.filter((other) => other !== task);
  try {
    const { done, value } = task.steps.next();
    if (!done) tasks.push(task);
    if (done || value !== undefined) {
      respond({ type: done ? "done" : "progress", id: task.id, value });
    }
  } catch (error) {
    fail(error, task.id);
  }
  schedule();
}

// A message to oneself lets the page's messages in between slices, without a timer's 4 ms.
const wakeUp = new MessageChannel();
wakeUp.port1.onmessage = runSlice;

function schedule(): void {
  if (scheduled || !engine || tasks.length === 0) return;
  scheduled = true;
  wakeUp.port2.postMessage(null);
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "start") {
    createEngine(request).then((started) => {
      engine = started;
      schedule();
    }, fail);
  } else if (request.type === "run") {
    const job = JOBS[request.name] as Job<unknown, unknown>;
    tasks.push({ id: request.id, urgent: request.urgent, steps: stepsOf(job, request.input) });
    schedule();
  } else {
    tasks = tasks.filter(({ id }) => id !== request.id);
  }
});
