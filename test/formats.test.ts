import { Image } from "mupdf";
import { expect, test } from "vitest";
import { collect } from "../src/basics/bytes.ts";
import { run } from "../src/engine/run.ts";
import sheet from "../src/materials/sheet.ts";
import { placementOf } from "../src/node/paths.ts";
import { nodePlatform } from "../src/node/platform.ts";

const start = (options, out = undefined, material = sheet) =>
  run(material, options, nodePlatform(), { fileName: out });

const bytesOf = async (file) => Buffer.from(await collect(file.chunks()));

/** A material whose outputs have these names, and that many empty pages. */
const withPages = (counts, product = {}) => ({
  ...sheet,
  make: () => ({
    ...product,
    outputs: Object.entries(counts).map(([name, length]) => {
      const pages = () => Array.from({ length }, () => ({ width: 72, height: 72, marks: [] }));
      return length ? { name, document: { title: name, language: "en", pages } } : { name, text: () => "" };
    }),
  }),
});

test.each([
  [{ "a.pdf": 1 }, {}, "x.SVG", ["x.SVG"]],
  [
    { "a.pdf": 2, "a-key.pdf": 1, "a-marks.csv": 0 },
    {},
    "x.svg",
    ["x-1.svg", "x-2.svg", "x-key.svg", "x-marks.csv"],
  ],
  [{ "a.pdf": 10 }, { format: "svg" }, "x", expect.arrayContaining(["x-01.svg", "x-10.svg"])],
  [{ "ada.pdf": 2, "ada-2.pdf": 1 }, { format: "SVG" }, undefined, ["ada-1.svg", "ada-2.svg", "ada-2-1.svg"]],
  [{ "board.html": 0 }, { format: "svg" }, "x.html", ["x.html"]],
])("%o with %o and --out %s is named rightly", async (counts, options, out, paths) => {
  expect(placementOf(await start(options, out, withPages(counts)), out).paths).toEqual(paths);
});

test("a folder's name chooses no format", async () => {
  const { files } = await start({}, "all.png", withPages({ "a.pdf": 1 }, { folder: "kit" }));
  expect(files[0].name).toBe("a.pdf");
});

test.each([
  [{ format: "svg" }, "s.pdf", "named as PDF, but it would hold SVG"],
  [{ paper: "841x1189mm", dpi: 228, pages: 100_000 }, "s.png", "and 80 is the most"],
])("%o with --out %s is refused", async (options, out, message) => {
  await expect(start(options, out)).rejects.toThrow(message);
});

test("each SVG is its own page, in whatever order they are made, and a title stays text", async () => {
  const { files } = await start({ format: "svg", pages: 3, perPage: 1, title: "<b>&" });
  const pictures = await Promise.all(files.map(async (file) => String(await bytesOf(file))));
  expect(await Promise.all(files.toReversed().map(async (file) => String(await bytesOf(file))))).toEqual(
    pictures.toReversed(),
  );
  for (const [index, svg] of pictures.entries()) expect(svg).toContain(`"Game ${index + 1}"`);
  expect(pictures[0]).toContain("&lt;b&gt;&amp;</title>");
});

test("a PNG has the size of its paper at its resolution, and ink on it", async () => {
  const [file] = (await start({ format: "png", paper: "letter", dpi: 72 })).files;
  const image = new Image(await bytesOf(file));
  expect([image.getWidth(), image.getHeight(), image.getXResolution()]).toEqual([612, 792, 72]);
  expect(image.toPixmap().getPixels().includes(0)).toBe(true);
  expect((await bytesOf(file)).equals(await bytesOf(file))).toBe(true);
});
