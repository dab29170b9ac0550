/**
 * The last step of building the package. It bundles the worker's script, and turns each asset into
 * a module that is imported on first use, which every bundler can follow and none needs to be told.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { buildSync } = createRequire(here("../../web/"))("esbuild");

/** The exports of src/assets.ts. */
const ASSETS = {
  simdModule: "dropfour-simd.wasm",
  plainModule: "dropfour-plain.wasm",
  openingBook: "7x6.book",
  workerScript: "worker.js",
};

const DECODE = `function decode({ default: base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
`;

function writeAssetsModule(load) {
  const lines = Object.keys(ASSETS).map((name) => `export const ${name} = () => ${load(name)};\n`);
  writeFileSync(here("dist/assets.js"), DECODE + lines.join(""));
}

// The worker is sent its module and its book, so its own script holds neither.
writeAssetsModule(() => 'Promise.reject(new Error("the worker was sent no module"))');
buildSync({
  entryPoints: [here("dist/worker/main.js")],
  outfile: here("assets/worker.js"),
  bundle: true,
  minify: true,
  target: "es2022",
});

mkdirSync(here("dist/assets"), { recursive: true });
for (const [name, file] of Object.entries(ASSETS)) {
  const base64 = readFileSync(here(`assets/${file}`), "base64");
  writeFileSync(here(`dist/assets/${name}.js`), `export default "${base64}";\n`);
}
writeAssetsModule((name) => `import("./assets/${name}.js").then(decode)`);
