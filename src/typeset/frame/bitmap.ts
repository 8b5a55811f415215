/** Opaque pixels, in rows from the top. Each is four bytes: red, green, blue, and one that is not used. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Smaller by a whole factor. Each pixel is the mean of those that it stands for, so thin lines fade and never break. */
export function shrink(bitmap: Bitmap, factor: number): Bitmap {
  if (factor <= 1) return bitmap;
  const [width, height] = [Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor)];
  const sums = new Uint32Array(4 * width * height);
  for (let y = 0, from = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++, from += 4) {
      const to = 4 * (Math.floor(y / factor) * width + Math.floor(x / factor));
      for (let channel = 0; channel < 3; channel++) sums[to + channel] += bitmap.data[from + channel];
      // The spare channel counts the pixels, since there are fewer at the edges.
      sums[to + 3]++;
    }
  }
  return { width, height, data: new Uint8Array(sums.map((sum, at) => Math.round(sum / sums[at | 3]))) };
}
