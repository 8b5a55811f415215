// An .xlsx or .ods workbook is a zip file of XML parts.

import { Unzip, UnzipInflate, zipSync } from "fflate";
import { joinBytes } from "../basics/bytes.ts";
import { checkLimit } from "./limits.ts";

export type Parts = Record<string, Uint8Array>;

/** Deflate unpacks to about a thousand times its size at most, so each step gives 16 MB or less. */
const STEP_BYTES = 16_384;

/** All but the pictures and the like. */
const TEXT_PART = /^mimetype$|\.(?:xml|rels)$/i;

/** The size is counted as it comes out, whatever the file declares. */
export function unpack(bytes: Uint8Array): Parts {
  const parts: Parts = Object.create(null);
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!TEXT_PART.test(file.name)) return;
    checkLimit("unpacked", size + (file.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      checkLimit("unpacked", size);
      chunks.push(chunk);
      if (isLast) parts[file.name] = joinBytes(chunks.splice(0));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}

/** The same parts always give the same bytes. A zip file's dates are in local time, so this one is too. */
export const pack = (parts: Parts, level: 0 | 6): Uint8Array =>
  zipSync(parts, { level, mtime: new Date(2000, 0, 1) });
