// The two back ends, each turned into pixels by a renderer that shares no code with the other's.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { renderPdf } from "../src/backends/pdf/render.ts";
import { renderSvg } from "../src/backends/svg/render.ts";
import { collect } from "../src/basics/bytes.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { pageAt, place } from "../src/typeset/frame/frame.ts";
import { outline, pointer } from "../src/typeset/frame/shapes.ts";
import { inProject } from "./support/cli.ts";
import { documentsOf, PRINTABLES } from "./support/materials.ts";
import { fonts } from "./support/pages.ts";
import { differences, paintPdf, paintSvg, pdfPage } from "./support/pixels.ts";

const PIXELS_A_POINT = 2;

/** The first few places where they disagree. */
async function disagreements(svg, page) {
  const picture = await paintSvg(svg, Math.round(page.getBounds()[2] * PIXELS_A_POINT));
  return differences(picture, paintPdf(page, picture), { tolerance: 96, reach: 1 }).slice(0, 5);
}

test.each(PRINTABLES)("the SVG and the PDF of a %s agree", async (name) => {
  const made = await documentsOf(name, { colour: true, title: "Zoë Ольга محمد שרה प्रिया" });
  for (const { document, pdf } of made.documents) {
    const svg = renderSvg(pageAt(document, 0), document, made.fonts);
    expect(await disagreements(svg, pdfPage(await pdf())), document.title).toEqual([]);
  }
});

describe("a page with every kind of mark, and names in many scripts", async () => {
  const colour = "#004488";
  const names = readFileSync(inProject("fixtures/rosters/many-scripts.csv"), "utf8")
    .split(/\r?\n/)
    .filter((name) => name && fonts.missingFrom(name).length === 0);
  const marks = [
    place(outline({ width: 60, height: 30 }, 8, 4, colour), 10, 10),
    place(pointer(20, "#bb5566"), 80, 10),
    { kind: "disc", x: 120, y: 20, radius: 6, colour },
    { kind: "stroke", from: { x: 140, y: 10 }, to: { x: 230, y: 40 }, weight: 2, colour, dash: 4 },
    ...[...names, '<Ж\u0308\u0301> & "AV"'].map((text, line) => {
      const [bold, centred] = [line % 2 === 0, line % 3 === 0];
      return { kind: "text", x: 90, y: 70 + 24 * line, text, size: 14, bold, centred, colour };
    }),
  ];
  const page = { width: 240, height: 480, marks };
  const document = { title: "<Marks> & names", language: "en", pages: () => [page] };
  const svg = renderSvg(page, document, fonts);
  const pdf = pdfPage(await collect(renderPdf(document, fonts, nodePlatform())));

  test("is the same in both, and in a preview", async () => {
    expect(names.length).toBeGreaterThan(12);
    expect(await disagreements(svg, pdf)).toEqual([]);
    expect(await disagreements(renderSvg(page, document, fonts, { isPreview: true }), pdf)).toEqual([]);
  });

  test.each([
    ["a polygon is lost", /<polygon[^>]*>/, ""],
    ["dashes are lost", / stroke-dasharray="[^"]*"/, ""],
    ["a colour is wrong", "#bb5566", "#555555"],
    ["a letter is lost", /<use[^>]*>/, ""],
    ["accents are not raised", /(<use[^>]*) y="[^"]*"/g, "$1"],
    ["a shape is a point astray", 'cx="120"', 'cx="121"'],
  ])("differs if %s", async (_, right, wrong) => {
    expect(await disagreements(svg.replace(right, wrong), pdf)).not.toEqual([]);
  });
});
