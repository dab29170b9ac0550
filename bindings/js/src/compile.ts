import { plainModule, simdModule } from "./assets.js";

export type Build = "simd" | "plain";

/** A module with one function, `(func (result v128) (i8x16.splat (i32.const 0)))`. */
const SIMD_PROBE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
]);

export function fastestBuild(): Build {
  return WebAssembly.validate(SIMD_PROBE) ? "simd" : "plain";
}

/** The result can be posted to workers and can start any number of engines. */
export async function compileEngine(build: Build = fastestBuild()): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (build === "simd" ? simdModule() : plainModule()));
}
