// A picture from outside, such as a logo, in one of the two plain forms that every back end paints alike.
import type { Size } from "./units.ts";

export type Picture = Bitmap | Drawing;

/** Opaque pixels, in rows from the top. Each is three bytes: red, green and blue, in sRGB. */
export interface Bitmap extends Size {
  readonly data: Uint8Array;
}

/** Shapes in flat colours, from the back to the front. Nothing outside its size is seen. */
export interface Drawing extends Size {
  readonly shapes: readonly Shape[];
}

export interface Outline {
  /** SVG path data, of M, L, C and Z alone. */
  readonly path: string;
  /** Which side of it is the inside, where it crosses itself. */
  readonly rule: "nonzero" | "evenodd";
}

/** Its colours are written as "#004488". */
export interface Shape extends Outline {
  readonly fill?: string;
  readonly pen?: Pen;
  /** It is seen only where it is inside all of these. */
  readonly clips: readonly Outline[];
}

export interface Pen {
  readonly colour: string;
  readonly weight: number;
  readonly cap: "butt" | "round" | "square";
  readonly join: "miter" | "round" | "bevel";
  readonly miterLimit: number;
}

/** Smaller by a whole factor. Each pixel is the mean of those that it stands for, so thin lines fade and never break. */
export function shrink(bitmap: Bitmap, factor: number): Bitmap {
  if (factor <= 1) return bitmap;
  const [width, height] = [Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor)];
  const data = new Uint8Array(3 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    // There are fewer pixels to average at the right and at the bottom.
    const rows = Math.min(factor, bitmap.height - y * factor);
    for (let x = 0; x < width; x++) {
      const columns = Math.min(factor, bitmap.width - x * factor);
      const corner = 3 * factor * (y * bitmap.width + x);
      for (let channel = 0; channel < 3; channel++)
        data[to++] = meanOf(bitmap, corner + channel, columns, rows);
    }
  }
  return { width, height, data };
}

function meanOf({ width, data }: Bitmap, start: number, columns: number, rows: number): number {
  let sum = 0;
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) sum += data[start + 3 * (row * width + column)];
  return Math.round(sum / (columns * rows));
}
