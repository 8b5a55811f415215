import fc from "fast-check";
import { create } from "fontkit";
import { expect, test } from "vitest";
import { make } from "../dist/node/index.js";
import { nodePlatform } from "../src/node/platform.ts";
import { SystemFonts } from "../src/node/system-fonts.ts";
import { openFaces } from "../src/typeset/text/font-file.ts";
import { Fonts } from "../src/typeset/text/fonts.ts";
import { Pairs, PIECES, pairsFile } from "../src/typeset/text/pairs.ts";
import { fontFile, MAIN_FAMILY } from "../src/typeset/text/shipped-fonts.ts";
import { project } from "./release/project.ts";
import { collection, font, LETTER } from "./support/fonts.ts";
import { readPdf } from "./support/pdf.ts";

test.each([false, true])(
  "in the main font, shaping by pairs is the same as shaping whole words (bold: %s)",
  (bold) => {
    const [face] = openFaces(nodePlatform().asset(fontFile(MAIN_FAMILY, bold)), MAIN_FAMILY);
    const pairs = new Pairs(face, nodePlatform().asset(pairsFile(bold)));
    const words = fc.string({
      unit: fc.constantFrom(..."AVTYLfiltrvayo.,-1/2éß \u00a0…"),
      minLength: 1,
      maxLength: 8,
    });
    fc.assert(
      fc.property(words, (text) => {
        const glyphs = text.match(PIECES).flatMap((piece) => face.shape(piece).glyphs);
        expect(pairs.shape(text).glyphs).toEqual(glyphs);
        expect(pairs.widthOf(text)).toBe(pairs.shape(text).width);
      }),
      { seed: 1, numRuns: 2000 },
    );
  },
);

/** A sheet with a letter in its title that only the given fonts can have. */
async function sheetIn(font) {
  const { files, warnings } = await make("sheet", { title: `Club ${LETTER}`, perPage: 1, font });
  const pdf = readPdf(files[0].bytes);
  const names = [];
  pdf.root
    .get("Pages", "Kids", 0, "Resources", "Font")
    .forEach((each) => void names.push(each.get("BaseFont").asName().slice(7)));
  return { pdf, names, warnings, printed: pdf.text().includes(`Club ${LETTER}`) };
}

test("a program may give a font as bytes", async () => {
  expect(await sheetIn(new Uint8Array(font()))).toMatchObject({ printed: true, warnings: [] });
  await expect(sheetIn([font(), new Uint8Array(9)])).rejects.toThrow('"font[1]" cannot be read');
});

test("a blank letter goes to the next font, or else becomes a line to write on", async () => {
  const blank = font({ name: "Blank", blank: true });
  expect((await sheetIn([blank, font()])).names).toContain("Plain");
  const { pdf, warnings } = await sheetIn(blank);
  expect([pdf.text(), ...warnings]).toEqual([
    expect.stringContaining("Club ___"),
    expect.stringContaining("no font has"),
  ]);
});

test.each([
  [{ name: "My Font (1) [a]/<b>#%" }, "MyFont1ab"],
  [{ name: "明朝" }, "Unnamed"],
  [{ post: null }, "Plain"],
  [{ post: Buffer.from([9, 9]) }, "Plain"],
])("an odd font makes a sound PDF (%j)", async (oddity, name) => {
  expect(await sheetIn(font(oddity))).toMatchObject({ printed: true, names: expect.arrayContaining([name]) });
});

test.each([
  [0x100, "forbids subsetting"],
  [0x200, "allows only bitmaps"],
])("a font with fsType %i is passed over, with the reason", async (fsType, reason) => {
  const { names, warnings, printed } = await sheetIn([font({ name: "Shy", fsType }), font()]);
  expect([printed, names.includes("Shy")]).toEqual([true, false]);
  expect(warnings).toEqual([expect.stringContaining(`Shy is passed over: it has a licence that ${reason}`)]);
});

test("a font that cannot be embedded is refused by name", async () => {
  await expect(sheetIn(font({ fsType: 2 }))).rejects.toThrow("forbids embedding");
  await expect(sheetIn(font({ glyf: null, CFF2: Buffer.from([2, 0, 5, 0, 0]) }))).rejects.toThrow("CFF2");
});

test("a variable font is embedded at its regular weight", async () => {
  const bottomOf = async (bytes) => {
    const { pdf, names } = await sheetIn(bytes);
    const fonts = pdf.root.get("Pages", "Kids", 0, "Resources", "Font");
    const program = fonts.get(
      `F${names.indexOf("Plain") + 1}`,
      "DescendantFonts",
      0,
      "FontDescriptor",
      "FontFile2",
    );
    return create(program.readStream().asUint8Array().slice()).getGlyph(1).path.bbox.minY;
  };
  expect((await bottomOf(font({ variable: true }))) - (await bottomOf(font()))).toBe(50);
});

/** The installed fonts that a text is set in. */
function borrowedFor(text, files, language = "en") {
  const borrowed = new Set();
  const platform = nodePlatform({ extraFonts: new SystemFonts([project(files)]) });
  new Fonts(platform, [], language, ({ values }) => borrowed.add(values.font)).widthOf(text, false);
  return [...borrowed];
}

const letters = "李明さ";

test.each([
  ["李明", "en", "SansCJKsc"],
  ["李さ", "zh", "SansCJKjp"],
  ["李明", "ja", "SansCJKjp"],
  ["李明", "zh-TW", "Ming"],
  ["李明", "ko", "Batang"],
])("%s, with --lang %s, is set in %s", (name, language, expected) => {
  const files = {
    "NotoSansCJK.ttc": collection({ name: "SansCJKjp", letters }, { name: "SansCJKsc", letters }),
    "a.ttf": font({ name: "Batang", letters, codePage: 19 }),
    "b.ttf": font({ name: "Ming", letters, codePage: 20 }),
  };
  expect(borrowedFor(name, files, language)).toEqual([expected]);
});

test("a regular face comes first, whatever its file is called", () => {
  const weights = { B: 700, L: 300, M: 500, R: 400 };
  const files = Object.entries(weights).map(([name, weight]) => [
    `YuGoth${name}.ttc`,
    font({ name, weight, letters, codePage: 17 }),
  ]);
  expect(borrowedFor("李明", Object.fromEntries(files))).toEqual(["R"]);
});

test.each([false, true])("a zero is a plain ring, and narrower than an O: bold is %s", (bold) => {
  const [{ font }] = openFaces(nodePlatform().asset(fontFile(MAIN_FAMILY, bold)), MAIN_FAMILY);
  const [zero, letter] = font.glyphsForString("0O");
  expect(zero.path.commands.filter(({ command }) => command === "moveTo")).toHaveLength(2);
  expect(zero.bbox.width).toBeLessThan(0.9 * letter.bbox.width);
});
