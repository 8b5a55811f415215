// What large pictures cost a program that uses the library, such as a server.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as mupdf from "mupdf";
import { seeded } from "../src/basics/random.ts";

/** Times are milliseconds, and memory is megabytes. */
export interface PictureRow {
  readonly work: string;
  readonly ms: number;
  readonly pause: number;
  readonly peak: number;
  readonly kept: number;
}

/** It makes one sheet, while a timer notes how long it is held up. */
const PROGRAM = `
import { setTimeout } from "node:timers/promises";
import { make } from "./dist/node/index.js";

const start = performance.now();
let [last, pause] = [start, 0];
const timer = setInterval(() => {
  pause = Math.max(pause, performance.now() - last);
  last = performance.now();
});
await make("sheet", JSON.parse(process.argv[1]));
const ms = performance.now() - start;
await setTimeout(10);
clearInterval(timer);
for (const _ of [1, 2, 3]) await setTimeout(100, gc());
const [peak, kept] = [process.resourceUsage().maxRSS * 1024, process.memoryUsage.rss()].map((bytes) => bytes / 1e6);
console.log(JSON.stringify({ ms, pause, peak, kept }));
`;

/** Slopes of colour with some grain, which compress about as a photograph does. */
function photograph(width: number, height: number): Uint8Array {
  const pixmap = new mupdf.Pixmap(mupdf.ColorSpace.DeviceRGB, [0, 0, width, height], false);
  const [pixels, random] = [pixmap.getPixels(), seeded("photograph")];
  const grain = Array.from({ length: 100_003 }, () => random.below(16));
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = ((at % (3 * width)) / 100 + 50 * (at % 3) + grain[at % grain.length]) % 230;
  return pixmap.asJPEG(85, false);
}

export function benchPictures(folder: string): PictureRow[] {
  const logo = join(folder, "photograph.jpg");
  writeFileSync(logo, photograph(4000, 3000));
  const jobs = {
    "A sheet with no picture": {},
    "A sheet with a 12-megapixel JPEG as its logo": { logo },
    "A sheet as a PNG of 80 megapixels": { format: "png", dpi: 909 },
  };
  return Object.entries(jobs).map(([work, options]) => {
    const flags = ["--expose-gc", "--input-type=module", "--eval", PROGRAM, JSON.stringify(options)];
    return { work, ...JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" })) };
  });
}
