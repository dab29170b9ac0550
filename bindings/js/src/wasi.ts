const SUCCESS = 0;
const NOT_SUPPORTED = 52;

/** The engine reads the clock and nothing else; the C library's other imports only refuse. */
export function wasiImports(
  module: WebAssembly.Module,
  memory: () => WebAssembly.Memory,
): WebAssembly.Imports {
  const calls: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] = (): number => NOT_SUPPORTED;
  }
  calls.clock_time_get = (_clock: number, _precision: bigint, result: number): number => {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(memory().buffer).setBigUint64(result >>> 0, nanoseconds, true);
    return SUCCESS;
  };
  return { wasi_snapshot_preview1: calls };
}
