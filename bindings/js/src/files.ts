/** Reads a file of this package: from disk in Node, else over the network. */
export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === "file:") {
    // A variable keeps bundlers for the browser from resolving Node's module.
    const nodeFiles = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ nodeFiles);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url.pathname}: the server answered ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
