import { createRequire } from "node:module";
import type { Rasteriser } from "../platform.ts";

/**
 * A copy of the rasteriser that nothing else holds. WebAssembly's memory never shrinks, so what a large picture
 * took comes back only when its whole copy is dropped.
 */
export async function freshRasteriser(wasm: Uint8Array): Promise<Rasteriser> {
  const load = createRequire(import.meta.url);
  const path = load.resolve("@resvg/resvg-wasm");
  const loaded = load.cache[path];
  delete load.cache[path];
  const { initWasm, Resvg }: typeof import("@resvg/resvg-wasm") = load(path);
  // The program that uses dotbox may have a copy of its own.
  load.cache[path] = loaded;
  await initWasm(wasm as BufferSource);
  return Resvg;
}
