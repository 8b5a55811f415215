import { inflateSync } from "fflate";
import { fromBase64 } from "../../basics/bytes.ts";
import { memo } from "../../basics/memo.ts";
import type { Platform } from "../../platform.ts";

/** The files of dist/ that the page carries, each in Base64. They are deflated, unless the name ends in ".br". */
export type PackedAssets = Readonly<Record<string, string>>;

/** Each is unpacked when it is first asked for, so a font costs nothing until a name needs it. */
export const unpacker = (packed: PackedAssets): Platform["asset"] =>
  memo((path: string) => inflateSync(fromBase64(packed[path])));
