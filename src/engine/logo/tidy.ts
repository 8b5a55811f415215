// From pixels as a file holds them to pixels as they are printed.
import type { Layer } from "../../backends/png/render.ts";
import { type Bitmap, shrink } from "../../typeset/frame/picture.ts";
import type { Point, Size } from "../../typeset/frame/units.ts";

export type Box = Point & Size;

/** Sharp on an A0 poster, and small enough to be in every pupil's file. */
export const MAX_PIXELS = 2e6;

/** JPEG leaves white a little uneven. */
const NEARLY_WHITE = 245;

export function onWhite({ width, height, pixels }: Layer): Bitmap {
  const data = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; from < pixels.length; from += 4)
    for (let channel = 0; channel < 3; channel++)
      data[to++] = pixels[from + channel] + 255 - pixels[from + 3];
  return { width, height, data };
}

/** Without its blank margins, no larger than it need be, and upright. Gives nothing if it is all blank. */
export function tidy(bitmap: Bitmap, orientation: number): Bitmap | undefined {
  const ink = inkIn(bitmap);
  if (!ink) return undefined;
  const factor = Math.ceil(Math.sqrt((ink.width * ink.height) / MAX_PIXELS));
  return upright(shrink(crop(bitmap, ink), factor), orientation);
}

/** The least box around all that is not white. */
export function inkIn({ width, height, data }: Bitmap): Box | undefined {
  const isInk = (channel: number): boolean => channel < NEARLY_WHITE;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(3 * y * width, 3 * (y + 1) * width);
    const first = row.findIndex(isInk);
    if (first < 0) continue;
    left = Math.min(left, Math.floor(first / 3));
    right = Math.max(right, Math.floor(row.findLastIndex(isInk) / 3) + 1);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return right > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

function crop(bitmap: Bitmap, { x, y, width, height }: Box): Bitmap {
  const data = new Uint8Array(3 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 3 * ((y + row) * bitmap.width + x);
    data.set(bitmap.data.subarray(from, from + 3 * width), 3 * row * width);
  }
  return { width, height, data };
}

function upright(stored: Bitmap, orientation: number): Bitmap {
  const isSideways = [5, 6, 7, 8].includes(orientation);
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const storedAt = (x: number, y: number): number =>
    3 * ((fromBottom ? stored.height - 1 - y : y) * stored.width + (fromRight ? stored.width - 1 - x : x));

  const [width, height] = isSideways ? [stored.height, stored.width] : [stored.width, stored.height];
  const data = new Uint8Array(stored.data.length);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = isSideways ? storedAt(y, x) : storedAt(x, y);
      for (let channel = 0; channel < 3; channel++) data[to++] = stored.data[from + channel];
    }
  }
  return { width, height, data };
}
