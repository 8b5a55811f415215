import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { create } from "fontkit";
import { Document } from "mupdf";
import { expect, test } from "vitest";
import { renderPdf } from "../src/backends/pdf/render.ts";
import { Syntax } from "../src/backends/pdf/syntax.ts";
import { deflate, loadZlib } from "../src/backends/zlib.ts";
import { joinBytes, latin1 } from "../src/basics/bytes.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { rule } from "../src/typeset/frame/shapes.ts";
import { round } from "../src/typeset/frame/units.ts";
import { stack, tagged } from "../src/typeset/layout/blocks.ts";
import { fontFile, MAIN_FAMILY, WIDE_FAMILY } from "../src/typeset/text/shipped-fonts.ts";
import { fonts } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";

const platform = nodePlatform();
const SIZE = 100;

const bytesOf = (...pages) =>
  joinBytes([...renderPdf({ title: "Type", language: "en", pages: () => pages }, fonts, platform)]);

const pdfOf = (...pages) => readPdf(bytesOf(...pages));

const pageOf = (...marks) => ({ width: 900, height: 300, marks });

const printed = (text) =>
  pdfOf(pageOf({ kind: "text", x: 0, y: 200, text, size: SIZE, bold: false, colour: "#000000" }));

test("a PDF claims PDF/UA-1 and PDF/A-2a", () => {
  const metadata = printed("A").root.get("Metadata").readStream().asString();
  expect(metadata).toContain("<pdfuaid:part>1</pdfuaid:part>");
  expect(metadata).toContain("<pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>");
  expect(metadata).toMatch(/<pdfaid:part>2<.*<pdfaid:conformance>A</s);
});

test.each([
  ["kerned letters", "Toyota", MAIN_FAMILY],
  ["letters whose pairs were met before", "Tota", MAIN_FAMILY],
  ["stacked accents", "Ж\u0308\u0301Ж", WIDE_FAMILY],
])("%s sit where the font says", (_, text, family) => {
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
  const { letters } = printed(text).pages[0].marks();
  expect(letters.filter(({ glyph }) => glyph >= 0)).toMatchObject(places);
});

test("numbers are written as they are rounded", () => {
  const lengths = fc.double({ min: -20_000, max: 20_000, noNaN: true });
  fc.assert(
    fc.property(lengths, fc.nat(), (length, id) => {
      expect(latin1(new Syntax().number(length).pointer(id).take())).toBe(`${round(length)} ${id} 0 R `);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([0, 1, 2 ** 16, 2 ** 16 + 1, 3_000_000])(
  "%i bytes of noise deflate, and inflate again",
  (length) => {
    const noise = createHash("shake128", { outputLength: length }).digest();
    loadZlib(platform);
    expect(inflateSync(deflate(noise)).equals(noise)).toBe(true);
  },
);

test("an empty text brings no font into the file", () => {
  const fontsIn = ({ root }) => String(root.get("Pages", "Kids", 0, "Resources", "Font"));
  expect([fontsIn(printed("")), fontsIn(printed("A"))]).toEqual(["<<>>", expect.stringContaining("/F")]);
});

test("a dashed line leaves the next one solid", () => {
  const [solid] = rule(100).marks;
  const { lines } = pdfOf(pageOf({ ...solid, dash: 2 }, solid)).pages[0].marks();
  expect(lines.map(({ dashed }) => dashed)).toEqual([true, false]);
});

test("bookmarks are linked both ways, even on pages that hold nothing", () => {
  const bytes = bytesOf(...[..."ABC"].map((bookmark) => ({ ...pageOf(), bookmark })));
  // MuPDF would mend the links in listing the bookmarks, as `readPdf` has it do.
  const root = Document.openDocument(bytes, "application/pdf").getTrailer().get("Root");
  const titleAt = (...path) => root.get("Outlines", ...path, "Title").asString();
  expect([titleAt("First", "Next", "Next"), titleAt("Last", "Prev", "Prev")]).toEqual(["C", "A"]);
});

test.each([":-) Ada", "Ada (", "a\\b", "Zoë €5", "李明"])("%j is read back as it was given", (bookmark) => {
  expect(pdfOf({ ...pageOf(), bookmark }).bookmarks).toEqual([[bookmark, 0]]);
});

test("each piece of marked content leads back to its own element", () => {
  const roles = ["H1", "P", "Figure"];
  const { root } = pdfOf(stack(roles.map((role) => tagged(role, rule(100))))(100));
  const parents = root.get("StructTreeRoot", "ParentTree", "Nums", 1);
  expect(roles.map((_, id) => parents.get(id, "S").asName())).toEqual(roles);
});
