import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BUILD } from "./paths";

/** `dropfour serve` on loopback, with the page that was built into it. */
export class Server {
  url = "";
  readonly #folder: string;
  #process?: ChildProcess;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** After a crash it comes back at the same address. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const options = ["--port", port, "--data", this.#folder, "--memory", "8"];
    const started = spawn(`${BUILD}/dropfour`, ["serve", ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = started;
    for await (const line of createInterface(started.stdout)) {
      this.url = line.replace("Play at ", "");
      if (URL.canParse(this.url)) return;
    }
    throw new Error("the server did not start");
  }

  async crash(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
