/** The worker's side. It runs jobs a slice at a time: the urgent ones first, and equals in turn. */
import { createEngine, type Engine } from "../engine.js";
import { EngineError } from "../error.js";
import type { Job, Request, Response, Steps } from "./protocol.js";

interface Task {
  readonly id: number;
  readonly urgent: boolean;
  readonly steps: Steps<unknown>;
}

let engine: Engine | undefined;
let tasks: Task[] = [];
let scheduled = false;
let wakeUp: () => void;

const respond = (response: Response): void => self.postMessage(response);

function* stepsOf(job: Job, input: unknown): Steps<unknown> {
  const result = job(engine as Engine, input as never);
  const isSliced = String(result) === "[object Generator]";
  return isSliced ? yield* result as Steps<unknown> : result;
}

function fail(error: unknown, id?: number): void {
  if (!(error instanceof EngineError)) respond({ type: "crashed", message: String(error) });
  else if (id === undefined || error.code === "memory") {
    respond({ type: "crashed", code: error.code, message: error.message });
  } else respond({ type: "refused", id, code: error.code, message: error.message });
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

/** Something that calls `runSlice` soon, but lets waiting messages in first. */
function waker(): () => void {
  const { setImmediate } = globalThis as { setImmediate?: (run: () => void) => void };
  // Node would go on through a port's new messages before it looked at any other.
  if (setImmediate) return () => setImmediate(runSlice);
  // In a browser a message to oneself spares a timer's 4 ms.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = runSlice;
  return () => port2.postMessage(null);
}

function schedule(): void {
  if (scheduled || !engine || tasks.length === 0) return;
  scheduled = true;
  wakeUp();
}

/** Makes this thread answer an `EngineClient`, with these jobs by their names. */
export function serveJobs(jobs: Readonly<Record<string, Job>>): void {
  wakeUp = waker();
  self.addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
    if (request.type === "start") {
      createEngine(request).then((started) => {
        engine = started;
        schedule();
      }, fail);
    } else if (request.type === "run") {
      const { id, urgent, name, input } = request;
      tasks.push({ id, urgent, steps: stepsOf(jobs[name] as Job, input) });
      schedule();
    } else {
      // This lets the job give back what it holds.
      tasks.find(({ id }) => id === request.id)?.steps.return(undefined);
      tasks = tasks.filter(({ id }) => id !== request.id);
    }
  });
}
