// Fonts from outside: the user's, and this computer's.
import { create, type Font } from "fontkit";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { Face } from "./face.ts";

export const REGULAR_WEIGHT = 400;

/** The faces in a font file, of which a collection has several, if a PDF can embed them. */
export function openFaces(bytes: Uint8Array, name: string): Face[] {
  const unusable = (why: string): DotboxError =>
    new DotboxError(
      `the font ${quote(name)} ${why}.`,
      "give --font another .ttf, .otf or .ttc file of outlines.",
      {
        option: "font",
        key: "text.problems.unusable-font",
        values: { font: name },
      },
    );
  try {
    const file = create(bytes);
    const fonts = "fonts" in file ? file.fonts : [file];
    const [first] = fonts;
    if ("CFF2" in first) throw unusable("is a variable font with CFF2 outlines, which a PDF cannot hold");
    if (first.type !== "TTF" || !/^(TTF|CFF)$/.test(first.getGlyph(0).type))
      throw unusable("is a web font or a colour font");
    if (first["OS/2"]?.fsType.noEmbedding) throw unusable("has a licence that forbids embedding");
    const faces = fonts.map((font) => new Face(atRegularWeight(font)));
    // Tables are read lazily: embed a letter now, so that a damaged file fails before any page is made.
    const subset = faces[0].font.createSubset();
    subset.includeGlyph(first.glyphForCodePoint(0x41));
    subset.encode();
    return faces;
  } catch (error) {
    throw error instanceof DotboxError ? error : unusable("cannot be read");
  }
}

/** A variable font often starts at its thinnest. */
const atRegularWeight = (font: Font): Font =>
  font.variationAxes.wght && "gvar" in font ? font.getVariation({ wght: REGULAR_WEIGHT }) : font;

/** What a face's licence says against the way that dotbox embeds it: as outlines of just the letters used. */
export function restrictionOn({ font }: Face): string | undefined {
  const licence = font["OS/2"]?.fsType;
  if (licence?.noEmbedding) return "forbids embedding";
  if (licence?.bitmapOnly) return "allows only bitmaps to be embedded";
  return licence?.noSubsetting ? "forbids subsetting" : undefined;
}
