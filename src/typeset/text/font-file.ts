// Fonts from outside: the user's, and this computer's.
import { create, type Font } from "fontkit";
import { type Phrase, phrase, quote } from "../../problem/problem.ts";
import { Refusal, refusal } from "../../problem/refusal.ts";
import { Face } from "./face.ts";

export const REGULAR_WEIGHT = 400;

/** The faces in a font file, of which a collection has several, if a PDF can embed them. */
export function openFaces(bytes: Uint8Array, name: string): Face[] {
  const unusable = (why: "cff2" | "not-outlines" | "no-embedding" | "unreadable"): Refusal =>
    refusal(
      "text.problems.unusable-font",
      { font: quote(name), why: phrase(`text.problems.font-${why}`, {}) },
      { option: "font" },
    );
  try {
    const file = create(bytes);
    const fonts = "fonts" in file ? file.fonts : [file];
    const [first] = fonts;
    if ("CFF2" in first) throw unusable("cff2");
    if (first.type !== "TTF" || !/^(TTF|CFF)$/.test(first.getGlyph(0).type)) throw unusable("not-outlines");
    if (first["OS/2"]?.fsType.noEmbedding) throw unusable("no-embedding");
    const faces = fonts.map((font) => new Face(atRegularWeight(font)));
    // Tables are read lazily: embed a letter now, so that a damaged file fails before any page is made.
    const subset = faces[0].font.createSubset();
    subset.includeGlyph(first.glyphForCodePoint(0x41));
    subset.encode();
    return faces;
  } catch (error) {
    throw error instanceof Refusal ? error : unusable("unreadable");
  }
}

/** A variable font often starts at its thinnest. */
const atRegularWeight = (font: Font): Font =>
  font.variationAxes.wght && "gvar" in font ? font.getVariation({ wght: REGULAR_WEIGHT }) : font;

/** What a face's licence says against the way that dotbox embeds it: as outlines of just the letters used. */
export function restrictionOn({ font }: Face): Phrase | undefined {
  const licence = font["OS/2"]?.fsType;
  if (licence?.noEmbedding) return phrase("text.problems.font-no-embedding", {});
  if (licence?.bitmapOnly) return phrase("text.problems.font-bitmaps-only", {});
  return licence?.noSubsetting ? phrase("text.problems.font-no-subsetting", {}) : undefined;
}
