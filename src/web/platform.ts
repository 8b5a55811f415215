import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { DEFAULT_DATE, type Platform, RASTERISER, randomSeed, tooLarge } from "../platform.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

/** The user's files, by the paths that options give for them. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** A worker has one rasteriser, whose memory comes back when the worker ends. */
let loading: Promise<void> | undefined;

export const readerOf =
  (files: Files): Platform["read"] =>
  async (path, maxBytes) => {
    const bytes = files.get(path);
    if (!bytes) throw refusal("form.problems.not-opened", { name: quote(path) });
    if (bytes.length > maxBytes) throw tooLarge(quote(path), maxBytes);
    return bytes;
  };

/** A web page has no disk, so everything comes from memory. */
export const browserPlatform = (
  asset: Platform["asset"],
  files: Files,
  own: Partial<Platform> = {},
): Platform => ({
  asset,
  read: readerOf(files),
  list: (folder) =>
    [...files.keys()]
      .flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : []))
      .sort(),
  async rasteriser() {
    loading ??= initWasm(asset(RASTERISER) as BufferSource);
    await loading;
    return Resvg;
  },
  newSeed: randomSeed,
  created: DEFAULT_DATE,
  ...own,
});
