// After a change that is meant, `npm run pictures:renew` redraws test/pictures/. Look at them before committing.

import { readFileSync, writeFileSync } from "node:fs";
import * as mupdf from "mupdf";
import { expect, test } from "vitest";
import { openClass } from "../src/index.ts";
import { inProject } from "./support/cli.ts";
import { documentsOf, PRINTABLES } from "./support/materials.ts";
import { differences, pdfPage, pictureOf } from "./support/pixels.ts";

const SCALE = 0.5;

/** Pages side by side, in grey. */
function contactSheet(pages) {
  const sizes = pages.map((page) => page.getBounds().map((length) => Math.ceil(length * SCALE)));
  const width = sizes.reduce((sum, size) => sum + size[2], 0);
  const height = Math.max(...sizes.map((size) => size[3]));
  const pixmap = new mupdf.Pixmap(mupdf.ColorSpace.DeviceGray, [0, 0, width, height], false);
  pixmap.clear(255);
  const device = new mupdf.DrawDevice(mupdf.Matrix.identity, pixmap);
  let left = 0;
  for (const [index, page] of pages.entries()) {
    page.run(device, [SCALE, 0, 0, SCALE, left, 0]);
    left += sizes[index][2];
  }
  device.close();
  return pixmap;
}

const OTHER_SHEETS = [
  { boxes: "divisions,missing,fractions", dots: 4, answers: true },
  { start: "icelandic" },
  { shape: "triangles", dots: 5 },
];

async function pdfsOf(name) {
  if (name === "other-sheets") {
    const made = await Promise.all(OTHER_SHEETS.map((options) => documentsOf("sheet", options)));
    return Promise.all(made.flatMap(({ documents }) => documents.map(({ pdf }) => pdf())));
  }
  if (name !== "class") return Promise.all((await documentsOf(name)).documents.map(({ pdf }) => pdf()));
  const book = openClass(readFileSync(inProject("fixtures/class/class.json"), "utf8"));
  const { files } = await book.paper(["markbook", "reports"]);
  return files.filter(({ pages }) => pages > 0).map(({ bytes }) => bytes);
}

test.each([...PRINTABLES, "class", "other-sheets"])(
  "the first page of each file of a %s looks like its picture",
  async (name) => {
    const drawn = contactSheet((await pdfsOf(name)).map((pdf) => pdfPage(pdf)));
    const path = inProject(`test/pictures/${name}.png`);
    if (process.env.npm_lifecycle_event === "pictures:renew") writeFileSync(path, drawn.asPNG());
    const kept = new mupdf.Image(readFileSync(path)).toPixmap();
    const changed = differences(pictureOf(drawn), pictureOf(kept), { tolerance: 32, reach: 0 });
    expect(changed.slice(0, 5), "if this is meant, run: npm run pictures:renew").toEqual([]);
  },
);
