import { base64, joinBytes, uint32, utf8 } from "../../basics/bytes.ts";
import type { Bitmap } from "../../typeset/frame/bitmap.ts";
import { deflate } from "../zlib.ts";
import { chunk } from "./metadata.ts";

export const PNG_MAGIC = Uint8Array.of(0x89, ...utf8("PNG\r\n\x1a\n"));

/** Eight bits a channel, RGB, the one way to compress and to filter, and no interlacing. */
const FORMAT = Uint8Array.of(8, 2, 0, 0, 0);

/** The filter that gives each byte as its difference from the one above. */
const UP = 2;

/** A class's files all show one logo. */
const compressed = new WeakMap<Bitmap, Uint8Array>();

/** A bitmap's rows, filtered and deflated. PNG and PDF both hold pixels in this form. */
export function compressRows(bitmap: Bitmap): Uint8Array {
  const bytes = compressed.get(bitmap) ?? deflate(filterRows(bitmap), 6);
  compressed.set(bitmap, bytes);
  return bytes;
}

function filterRows({ width, height, data }: Bitmap): Uint8Array {
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let from = 0, to = 0; from < data.length; from++) {
    if (from % (4 * width) === 0) rows[to++] = UP;
    if (from % 4 < 3) rows[to++] = data[from] - (from < 4 * width ? 0 : data[from - 4 * width]);
  }
  return rows;
}

export function dataUrl(bitmap: Bitmap): string {
  const chunks = [
    [utf8("IHDR"), uint32(bitmap.width), uint32(bitmap.height), FORMAT],
    [utf8("IDAT"), compressRows(bitmap)],
    [utf8("IEND")],
  ].flatMap((parts) => chunk(joinBytes(parts)));
  return `data:image/png;base64,${base64(joinBytes([PNG_MAGIC, ...chunks]))}`;
}
