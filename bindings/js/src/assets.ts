/**
 * The files that the engine needs, for code that imports these sources, as the page does. Bundlers
 * disagree on how to find such files, so in the package embed.mjs replaces this module with one
 * that holds their bytes.
 */
type Bytes = Promise<Uint8Array<ArrayBuffer>>;

export const simdModule = (): Bytes =>
  readBytes(new URL("../assets/dropfour-simd.wasm", import.meta.url));
export const plainModule = (): Bytes =>
  readBytes(new URL("../assets/dropfour-plain.wasm", import.meta.url));
export const openingBook = (): Bytes => readBytes(new URL("../assets/7x6.book", import.meta.url));
/** The page has a worker script of its own, and must not ship this one. */
export const workerScript = (): Bytes =>
  readBytes(new URL(/* @vite-ignore */ "../assets/worker.js", import.meta.url));

async function readBytes(url: URL): Bytes {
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
