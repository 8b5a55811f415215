// Places shaped glyphs. pdfkit's own `text` would shape them again, and lose the order of right-to-left words.
import type { Font } from "fontkit";
import type PDFDocument from "pdfkit";
import type { EmbeddedFont } from "pdfkit";
import type { Text } from "../../typeset/frame/frame.ts";
import { round } from "../../typeset/frame/units.ts";
import { RIGHT_TO_LEFT } from "../../typeset/text/bidi.ts";
import type { Face, Glyph, Run } from "../../typeset/text/face.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";

/** A glyph that stands for no letter of its own must still map to one: this one is silent. */
const WORD_JOINER = 0x2060;

const GLYPH_IDS = 2 ** 16;

interface Embedded {
  readonly inFile: EmbeddedFont;
  /** What content calls each glyph so far, as four hexadecimal digits. */
  readonly codes: Map<number | string, string>;
}

export class GlyphWriter {
  private readonly embedded = new Map<Face, Embedded>();

  constructor(
    private readonly pdf: PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  /** `left` and `top` are those of the mark's frame. */
  write(mark: Text, left: number, top: number): void {
    // It would bring a font into the file for nothing.
    if (mark.text === "") return;
    const { runs, x } = this.fonts.place(mark);
    const all = mark.endsWord ? [...runs, ...this.fonts.place({ ...mark, text: " " }).runs] : runs;
    const parts = RIGHT_TO_LEFT.test(mark.text) ? looseLast(all) : [{ pen: 0, runs: all }];
    for (const { pen, runs } of parts)
      this.show(runs, mark.size, left + x + (pen * mark.size) / 1000, top + mark.y);
  }

  private show(runs: readonly Run[], size: number, x: number, y: number): void {
    const { pdf } = this;
    // pdfkit's page is upside down, so that y grows downward. Letters are turned back.
    let operators = `BT 1 0 0 -1 ${round(x)} ${round(y)} Tm`;
    runs.forEach(({ face, glyphs, actualText }, index) => {
      const font = this.embedded.get(face) ?? this.embed(face);
      pdf.page.fonts[font.inFile.id] = font.inFile.ref();
      if (face !== runs[index - 1]?.face) operators += `/${font.inFile.id} ${round(size)} Tf`;
      if (actualText === undefined) operators += showGlyphs(font, glyphs, size);
      else {
        // As an object, even an empty text is written.
        pdf.addContent(operators).markContent("Span", { actual: new String(actualText) });
        pdf.addContent(showGlyphs(font, glyphs, size)).endMarkedContent();
        operators = "";
      }
    });
    pdf.addContent(`${operators} ET`);
  }

  private embed(face: Face): Embedded {
    // pdfkit takes an open font as readily as a file.
    const font = { inFile: this.pdf.font(embeddable(face.font))._font, codes: new Map() };
    this.embedded.set(face, font);
    return font;
  }
}

/** pdfkit writes a font's name unescaped, and counts on a `post` table. */
const embeddable = (font: Font): Font =>
  Object.create(font, {
    postscriptName: { value: font.postscriptName?.replace(/[^\w-]/g, "").slice(0, 63) || "Unnamed" },
    post: { value: Reflect.get(font, "post") ?? { italicAngle: 0 } },
  });

/** Such as the dots that an Arabic font splits from their letter. */
const isLoose = ({ letters, advance }: Glyph): boolean => letters.length === 0 && advance === 0;

/** Readers order right-to-left text by where its glyphs lie. Loose ones would break it up, so each is painted apart. */
function* looseLast(runs: readonly Run[]): Generator<{ pen: number; runs: readonly Run[] }> {
  yield {
    pen: 0,
    runs: runs.map((run) => ({ ...run, glyphs: run.glyphs.filter((glyph) => !isLoose(glyph)) })),
  };
  let pen = 0;
  for (const run of runs) {
    for (const glyph of run.glyphs) {
      if (isLoose(glyph)) yield { pen, runs: [{ ...run, glyphs: [glyph], actualText: "" }] };
      pen += glyph.advance;
    }
  }
}

/** Glyphs run on in one string, which is broken wherever one is moved from its usual place. */
function showGlyphs(font: Embedded, glyphs: readonly Glyph[], size: number): string {
  let shown = "";
  for (const glyph of glyphs) {
    const { right, up, advance, width } = glyph;
    const kerning = width + right - advance;
    if (up !== 0) shown += `>]TJ ${round((up * size) / 1000)} Ts[<`;
    if (right !== 0) shown += `>${round(-right)}<`;
    shown += codeOf(font, glyph);
    if (kerning !== 0) shown += `>${round(kerning)}<`;
    if (up !== 0) shown += ">]TJ 0 Ts[<";
  }
  return `[<${shown}>]TJ`;
}

/** A glyph gets a code for each text it stands for: several Arabic letters share a stem, and must copy out apart. */
function codeOf({ inFile, codes }: Embedded, { id, letters, width }: Glyph): string {
  const key = letters.length === 1 ? letters[0] * GLYPH_IDS + id : `${id} ${letters}`;
  let code = codes.get(key);
  if (code === undefined) {
    const index = inFile.subset.glyphs.push(id) - 1;
    inFile.widths[index] = width;
    inFile.unicode[index] = letters.length > 0 ? letters : [WORD_JOINER];
    code = index.toString(16).padStart(4, "0");
    codes.set(key, code);
  }
  return code;
}
