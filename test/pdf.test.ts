import { readdirSync, readFileSync } from "node:fs";
import { create } from "fontkit";
import { Document } from "mupdf";
import { describe, expect, test } from "vitest";
import { renderPdf } from "../src/backends/pdf/render.ts";
import { collect, latin1 } from "../src/basics/bytes.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { place, reuse } from "../src/typeset/frame/frame.ts";
import { outline, rule } from "../src/typeset/frame/shapes.ts";
import { createTheme } from "../src/typeset/frame/theme.ts";
import { stack, tagged } from "../src/typeset/layout/blocks.ts";
import { paragraph } from "../src/typeset/layout/text.ts";
import { fontFile, MAIN_FAMILY, WIDE_FAMILY } from "../src/typeset/text/shipped-fonts.ts";
import { inProject } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { fonts } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";

const platform = nodePlatform();
const SIZE = 100;

const bytesOf = (...pages) =>
  collect(renderPdf({ title: "Type", language: "en", pages: () => pages }, fonts, platform));

const pdfOf = async (...pages) => readPdf(await bytesOf(...pages));

const pageOf = (...marks) => ({ width: 900, height: 300, marks });

const printed = (text) =>
  pdfOf(pageOf({ kind: "text", x: 0, y: 200, text, size: SIZE, bold: false, colour: "#000000" }));

test("a PDF claims PDF/UA-1 and PDF/A-2a", async () => {
  const metadata = (await printed("A")).root.get("Metadata").readStream().asString();
  expect(metadata).toContain("<pdfuaid:part>1</pdfuaid:part>");
  expect(metadata).toContain("<pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>");
  expect(metadata).toMatch(/<pdfaid:part>2<.*<pdfaid:conformance>A</s);
});

test.each([
  ["kerned letters", "Toyota", MAIN_FAMILY],
  ["letters whose pairs were met before", "Tota", MAIN_FAMILY],
  ["stacked accents", "Ж\u0308\u0301Ж", WIDE_FAMILY],
])("%s sit where the font says", async (_, text, family) => {
  const font = create(platform.asset(fontFile(family, false)));
  const { glyphs, positions } = font.layout(text);
  const isAdjusted = ({ xAdvance, yOffset }, at) => yOffset !== 0 || xAdvance !== glyphs[at].advanceWidth;
  expect(positions.some(isAdjusted)).toBe(true);

  const scale = SIZE / font.unitsPerEm;
  let pen = 0;
  const places = positions.map(({ xAdvance, xOffset, yOffset }) => {
    const x = (pen + xOffset) * scale;
    pen += xAdvance;
    return { x: expect.closeTo(x, 0), y: expect.closeTo(200 - yOffset * scale, 0) };
  });
  const { letters } = (await printed(text)).pages[0].marks();
  expect(letters.filter(({ glyph }) => glyph >= 0)).toMatchObject(places);
});

test("an empty text brings no font into the file", async () => {
  const fontsIn = ({ root }) => String(root.get("Pages", "Kids", 0, "Resources", "Font"));
  expect([fontsIn(await printed("")), fontsIn(await printed("A"))]).toEqual([
    "null",
    expect.stringContaining("/F"),
  ]);
});

test("a dashed line leaves the next one solid", async () => {
  const [solid] = rule(100).marks;
  const { lines } = (await pdfOf(pageOf({ ...solid, dash: 2 }, solid))).pages[0].marks();
  expect(lines.map(({ dashed }) => dashed)).toEqual([true, false]);
});

test("bookmarks are linked both ways, even on pages that hold nothing", async () => {
  const bytes = await bytesOf(...[..."ABC"].map((bookmark) => ({ ...pageOf(), bookmark })));
  // MuPDF would mend the links in listing the bookmarks, as `readPdf` has it do.
  const root = Document.openDocument(bytes, "application/pdf").getTrailer().get("Root");
  const titleAt = (...path) => root.get("Outlines", ...path, "Title").asString();
  expect([titleAt("First", "Next", "Next"), titleAt("Last", "Prev", "Prev")]).toEqual(["C", "A"]);
});

test.each([":-) Ada", "Ada (", "a\\b", "Zoë €5", "李明"])(
  "%j is read back as it was given",
  async (bookmark) => {
    expect((await pdfOf({ ...pageOf(), bookmark })).bookmarks).toEqual([[bookmark, 0]]);
  },
);

test("each piece of marked content leads back to its own element", async () => {
  const roles = ["H1", "P", "Figure"];
  const { root } = await pdfOf(stack(roles.map((role) => tagged(role, rule(100))))(100));
  const parents = root.get("StructTreeRoot", "ParentTree", "Nums", 1);
  expect(roles.map((_, id) => parents.get(id, "S").asName())).toEqual(roles);
});

test("a figure's box is where its ink is, in the page's upward coordinates", async () => {
  const figure = tagged("Figure", outline({ width: 80, height: 40 }, 0, 2), "A box");
  const { root, pages } = await pdfOf(pageOf(place(figure, 30, 20)));
  const { left, top, right, bottom } = pages[0].inkBounds();
  expect([left, top, right, bottom]).toEqual([30, 20, 110, 60]);
  const box = root.get("StructTreeRoot", "K", 0, "K", 0, "K", 0, "A", "BBox").asJS();
  expect(box).toEqual([left, 300 - bottom, right, 300 - top]);
});

describe("a frame that comes again", () => {
  const word = (text, bold = false) =>
    reuse(pageOf({ kind: "text", x: 0, y: 20, text, size: 12, bold, colour: "#000000" }));
  const twice = (frame) => pageOf(place(frame, 0, 0), place(frame, 0, 50));

  test("is listed, with its fonts, only where it is used", async () => {
    const { root } = await pdfOf(twice(word("plain")), twice(word("bold", true)), pageOf());
    const named = (resources, kind) => Object.keys(resources.get(kind).asJS() ?? {});
    const lists = [0, 1, 2].map((page) => {
      const resources = root.get("Pages", "Kids", page, "Resources");
      const forms = named(resources, "XObject").map((name) => resources.get("XObject", name, "Resources"));
      return [resources, ...forms].map((each) => named(each, "Font"));
    });
    expect(lists).toEqual([[["F1"], ["F1"]], [["F2"], ["F2"]], [[]]]);
  });

  test("gives the same bytes whether or not a cache has kept it", async () => {
    const kept = word("same");
    const afresh = [1, 2, 3].map(() => pageOf(place(word("same"), 0, 0), place(word("same"), 0, 50)));
    expect(await bytesOf(...afresh)).toEqual(await bytesOf(twice(kept), twice(kept), twice(kept)));
  });

  test("is black after a coloured mark, and black needs only black ink", async () => {
    const red = { kind: "disc", x: 5, y: 5, radius: 2, colour: "#ff0000" };
    const { pages } = await pdfOf(twice(word("same")), pageOf(red, place(word("same"), 0, 0)));
    expect([...pages[1].marks().colours]).toEqual(["1,0,0", "0"]);
  });
});

test("every stream but the metadata is deflated, even in the smallest file", async () => {
  const file = latin1(await bytesOf(pageOf(...rule(100).marks)));
  const streams = Array.from(file.matchAll(/ obj\n(<<.*?>>)\nstream\n/gs), ([, dictionary]) => dictionary);
  expect(streams.length).toBeGreaterThan(3);
  expect(streams.filter((each) => !each.includes("/FlateDecode"))).toEqual([
    expect.stringContaining("/Metadata"),
  ]);
});

test.each([
  ["card", {}, "DuplexFlipLongEdge"],
  ["card", { landscape: true }, "DuplexFlipShortEdge"],
  ["worksheet", { count: 2, duplex: true, up: 2 }, "DuplexFlipShortEdge"],
  ["worksheet", { count: 2 }, undefined],
])("a %s with %j asks for actual size, and for %s", async (name, options, Duplex) => {
  const { root } = await (await run(name, options)).pdf();
  expect(root.get("ViewerPreferences").resolve().asJS()).toEqual({
    DisplayDocTitle: true,
    PrintScaling: "None",
    Duplex,
  });
});

test.each([
  ["Rules and scoring", 60, "Rules and scoring "],
  ["Anna Smith-Featherstone", 110, "Anna Smith-Featherstone "],
])("%j keeps its word breaks, and gains none, when it wraps", async (text, width, read) => {
  const wrapped = paragraph(text, createTheme({ metrics: fonts, paper: pageOf() }).body)(width);
  expect(wrapped.marks.length).toBeGreaterThan(1);
  const { letters } = (await pdfOf(wrapped)).pages[0].marks();
  expect(letters.map(({ letter }) => letter).join("")).toBe(read);
});

test("only glyphs and the print dialogue need a private member of pdfkit", () => {
  const folder = inProject("src/backends/pdf");
  const uses = readdirSync(folder).flatMap(
    (name) => readFileSync(`${folder}/${name}`, "utf8").match(/\._\w+/g) ?? [],
  );
  expect(uses).toEqual(["._font", "._root"]);
});
