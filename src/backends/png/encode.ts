import { encode } from "fast-png";
import { base64 } from "../../basics/bytes.ts";
import type { Bitmap } from "../../typeset/frame/picture.ts";

/** A class's files all show the same logo, so it is encoded only once. */
const encoded = new WeakMap<Bitmap, Uint8Array>();

export function pngOf(bitmap: Bitmap): Uint8Array {
  const png = encoded.get(bitmap) ?? encode({ ...bitmap, channels: 3 });
  encoded.set(bitmap, png);
  return png;
}

export const pngUrl = (png: Uint8Array): string => `data:image/png;base64,${base64(png)}`;
