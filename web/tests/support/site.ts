import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** The site is always tested from a sub-path. */
const SUB_PATH = "/games/four/";

export const siteHasBook = (): boolean =>
  existsSync(DIST) && readdirSync(`${DIST}/assets`).some((name) => name.endsWith(".book"));

export interface Site {
  readonly url: string;
  /** Serves another folder from now on, as a new release would. */
  publish(folder: string): void;
  close(): void;
}

/** A plain static host on loopback, with no special headers. */
export async function serveSite(): Promise<Site> {
  let files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish(folder) {
      files = sirv(folder, { dev: true });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
