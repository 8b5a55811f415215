import { encode } from "fast-png";
import { base64, utf8 } from "../../basics/bytes.ts";
import type { Bitmap } from "../../typeset/frame/bitmap.ts";

export const PNG_MAGIC = Uint8Array.of(0x89, ...utf8("PNG\r\n\x1a\n"));

/** A class's files all show one logo. */
const encoded = new WeakMap<Bitmap, Uint8Array>();

export function pngOf(bitmap: Bitmap): Uint8Array {
  const { width, height, data } = bitmap;
  const png =
    encoded.get(bitmap) ?? encode({ width, height, channels: 3, data: data.filter((_, at) => at % 4 < 3) });
  encoded.set(bitmap, png);
  return png;
}

export const dataUrl = (bitmap: Bitmap): string => `data:image/png;base64,${base64(pngOf(bitmap))}`;
