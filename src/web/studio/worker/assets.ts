// The largest assets are packed with Brotli, which takes a sixth less room. Only the worker reads them, and it has
// the decoder already, as part of fontkit.
import { decompress } from "brotli/decompress";
import { fromBase64 } from "../../../basics/bytes.ts";
import { memo } from "../../../basics/memo.ts";
import type { Platform } from "../../../platform.ts";
import { type PackedAssets, unpacker } from "../assets.ts";

export function unpackerOfAll(packed: PackedAssets): Platform["asset"] {
  const inflated = unpacker(packed);
  const decompressed = memo((path: string) => decompress(fromBase64(packed[path])));
  return (path) => (`${path}.br` in packed ? decompressed(`${path}.br`) : inflated(path));
}
