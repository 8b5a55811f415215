// Places shaped glyphs. pdfkit's own `text` would shape them again, and lose the order of right-to-left words.
import type { Font } from "fontkit";
import type PDFDocument from "pdfkit";
import type { EmbeddedFont } from "pdfkit";
import type { Text } from "../../typeset/frame/frame.ts";
import { type Point, round } from "../../typeset/frame/units.ts";
import { RIGHT_TO_LEFT } from "../../typeset/text/bidi.ts";
import type { Face, Glyph, Run } from "../../typeset/text/face.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { filledWith } from "./shapes.ts";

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
  /** The text object in hand: what is yet to be handed to pdfkit, its font, and where its last line starts. */
  private operators = "";
  private font = "";
  private start?: Point;

  constructor(
    private readonly pdf: PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  /** The marks have one colour. `left` and `top` are those of their frame. */
  write(marks: readonly Text[], left: number, top: number): void {
    filledWith(this.pdf, marks[0].colour, () => {
      [this.operators, this.font, this.start] = ["BT ", "", undefined];
      // An empty text would bring a font into the file for nothing.
      for (const mark of marks) if (mark.text !== "") this.writeLine(mark, left, top);
      this.pdf.addContent(`${this.operators}ET`);
    });
  }

  private writeLine(mark: Text, left: number, top: number): void {
    const { runs, x } = this.fonts.place(mark);
    const all = mark.endsWord ? [...runs, ...this.fonts.place({ ...mark, text: " " }).runs] : runs;
    for (const part of RIGHT_TO_LEFT.test(mark.text) ? looseLast(all) : [{ pen: 0, runs: all }]) {
      this.moveTo(round(left + x + (part.pen * mark.size) / 1000), round(top + mark.y));
      for (const run of part.runs) this.show(run, mark.size);
    }
  }

  /** pdfkit's page is upside down, so that y grows downward. Letters are turned back, and their y grows upward. */
  private moveTo(x: number, y: number): void {
    const { start } = this;
    this.operators += start ? `${round(x - start.x)} ${round(start.y - y)} Td` : `1 0 0 -1 ${x} ${y} Tm`;
    this.start = { x, y };
  }

  private show({ face, glyphs, actualText }: Run, size: number): void {
    const { pdf } = this;
    const embedded = this.embedded.get(face) ?? this.embed(face);
    const font = `/${embedded.inFile.id} ${round(size)} Tf`;
    if (font !== this.font) {
      pdf.page.fonts[embedded.inFile.id] = embedded.inFile.ref();
      this.operators += font;
      this.font = font;
    }
    if (actualText === undefined) this.operators += showGlyphs(embedded, glyphs, size);
    else {
      // As an object, even an empty text is written.
      pdf.addContent(this.operators).markContent("Span", { actual: new String(actualText) });
      pdf.addContent(showGlyphs(embedded, glyphs, size)).endMarkedContent();
      this.operators = "";
    }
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
  return `[<${shown}>]TJ `;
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
