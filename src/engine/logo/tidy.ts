// From pixels as a file holds them to pixels as they are printed.
import { type Bitmap, shrink } from "../../typeset/frame/bitmap.ts";

export interface Decoded {
  readonly bitmap: Bitmap;
  /** As Exif counts the ways to turn and mirror a picture: 1 is upright. */
  readonly orientation: number;
}

/** Sharp on an A0 poster, and small enough to be in every pupil's file. */
const MAX_PIXELS = 2e6;

/** JPEG leaves white a little uneven. */
const NEARLY_WHITE = 245;

/** Without its blank margins, no larger than it need be, and upright. Gives nothing if it is all blank. */
export function tidy({ bitmap, orientation }: Decoded): Bitmap | undefined {
  const inked = trim(bitmap);
  const factor = inked && Math.ceil(Math.sqrt((inked.width * inked.height) / MAX_PIXELS));
  return factor ? upright(shrink(inked, factor), orientation) : undefined;
}

function trim(bitmap: Bitmap): Bitmap | undefined {
  const { width, height, data } = bitmap;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (Math.min(data[at], data[at + 1], data[at + 2]) >= NEARLY_WHITE) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  return remap(bitmap, right - left, bottom - top, (x, y) => (top + y) * width + left + x);
}

function upright(bitmap: Bitmap, orientation: number): Bitmap {
  const { width, height } = bitmap;
  const isSideways = [5, 6, 7, 8].includes(orientation);
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const stored = (x: number, y: number): number =>
    (fromBottom ? height - 1 - y : y) * width + (fromRight ? width - 1 - x : x);
  return isSideways
    ? remap(bitmap, height, width, (x, y) => stored(y, x))
    : remap(bitmap, width, height, stored);
}

/** A new bitmap, given where in the old one each of its pixels is. */
function remap(
  { data }: Bitmap,
  width: number,
  height: number,
  source: (x: number, y: number) => number,
): Bitmap {
  const from = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) to[y * width + x] = from[source(x, y)];
  return { width, height, data: new Uint8Array(to.buffer) };
}

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** How a camera was held, from its Exif data. Like any viewer, it ignores data that makes no sense. */
export function orientationIn(exif?: Uint8Array): number {
  if (!exif || exif.length < 8) return 1;
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittleEndian = exif[0] === "I".charCodeAt(0);
  const short = (at: number): number => (at + 2 <= exif.length ? view.getUint16(at, isLittleEndian) : 0);
  const directory = view.getUint32(4, isLittleEndian);
  const entries = Array.from({ length: short(directory) }, (_, index) => directory + 2 + index * ENTRY_BYTES);
  const entry = entries.find((at) => short(at) === ORIENTATION_TAG);
  return entry ? short(entry + 8) : 1;
}
