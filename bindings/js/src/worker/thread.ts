/** A worker of the browser's and one of Node's, behind one face. */
import type { Request, Response } from "./protocol.js";

export interface Thread {
  send(request: Request): void;
  listen(onResponse: (response: Response) => void): void;
  /** An idle thread must not keep Node from exiting. */
  setBusy(busy: boolean): void;
  end(): void;
}

export function browserThread(worker: Worker): Thread {
  return {
    send: (request) => worker.postMessage(request),
    listen(onResponse) {
      worker.onmessage = ({ data }) => onResponse(data);
      worker.onerror = ({ message }) =>
        onResponse({ type: "crashed", message: message || "its script did not arrive" });
    },
    setBusy() {},
    end: () => worker.terminate(),
  };
}

async function nodeThread(script: string): Promise<Thread> {
  // A variable keeps bundlers for the browser from resolving Node's module.
  const nodeThreads = "node:worker_threads";
  const threads = await import(/* @vite-ignore */ /* webpackIgnore: true */ nodeThreads);
  const prelude = `globalThis.self = require("${nodeThreads}").parentPort;`;
  // The parent's flags, such as --input-type, would change how the script is read.
  const worker = new threads.Worker(prelude + script, { eval: true, execArgv: [] });
  return {
    send: (request) => worker.postMessage(request),
    listen(onResponse) {
      worker.on("message", onResponse);
      worker.on("error", (error: Error) => onResponse({ type: "crashed", message: String(error) }));
    },
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
}

/** Runs a script that is given as bytes, so that no bundler has a file to find. */
export async function startThread(script: Uint8Array<ArrayBuffer>): Promise<Thread> {
  if (typeof Worker === "undefined") return nodeThread(new TextDecoder().decode(script));
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return browserThread(new Worker(address, { type: "module" }));
}
