import type { Font } from "fontkit";
import type PDFDocument from "pdfkit";
import type { EmbeddedFont, Reference } from "pdfkit";
import type { Text } from "../../typeset/frame/frame.ts";
import { RIGHT_TO_LEFT } from "../../typeset/text/bidi.ts";
import type { Face, Glyph, Run } from "../../typeset/text/face.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import type { Canvas } from "./canvas.ts";
import type { Syntax } from "./syntax.ts";

/** A glyph that stands for no letter of its own must still map to one: this one is silent. */
const WORD_JOINER = 0x2060;

const GLYPH_IDS = 2 ** 16;

interface Embedded {
  readonly face: Face;
  readonly inFile: EmbeddedFont;
  /** What content calls each glyph so far. */
  readonly codes: Map<number | string, number>;
}

/** Such as the dots that an Arabic font splits from their letter. */
const isLoose = ({ letters, advance }: Glyph): boolean => letters.length === 0 && advance === 0;

/** Readers order right-to-left text by where its glyphs lie. Loose ones would break it up, so each is painted apart. */
function* looseLast(runs: readonly Run[]): Generator<[pen: number, runs: Run[]]> {
  yield [0, runs.map((run) => ({ ...run, glyphs: run.glyphs.filter((glyph) => !isLoose(glyph)) }))];
  let pen = 0;
  for (const run of runs) {
    for (const glyph of run.glyphs) {
      if (isLoose(glyph)) yield [pen, [{ ...run, glyphs: [glyph], actualText: "" }]];
      pen += glyph.advance;
    }
  }
}

/** pdfkit writes a font's name unescaped, and counts on a `post` table. */
const embeddable = (font: Font): Font =>
  Object.create(font, {
    postscriptName: { value: font.postscriptName?.replace(/[^\w-]/g, "").slice(0, 63) || "Unnamed" },
    post: { value: Reflect.get(font, "post") ?? { italicAngle: 0 } },
  });

/** Paints shaped text. pdfkit's own `text` would shape it again, and lose the order of right-to-left words. */
export class TextPainter {
  /** The fonts used so far, by the names that content gives them. */
  readonly resources: Record<string, Reference> = {};
  private readonly embedded = new Map<Face, Embedded>();

  constructor(
    private readonly pdf: PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  paint(canvas: Canvas, mark: Text, left: number, top: number): void {
    // It would bring a font into the file for nothing.
    if (mark.text === "") return;
    const { runs, x } = this.fonts.place(mark);
    if (RIGHT_TO_LEFT.test(mark.text)) {
      for (const [pen, part] of looseLast(runs))
        this.show(canvas, part, mark, left + x + (pen * mark.size) / 1000, top + mark.y);
    } else this.show(canvas, runs, mark, left + x, top + mark.y);
  }

  private show(canvas: Canvas, runs: readonly Run[], { size, colour }: Text, x: number, y: number): void {
    const { content } = canvas;
    canvas.beginText(colour, x, y);
    let font: Embedded | undefined;
    for (const { face, glyphs, actualText } of runs) {
      if (face !== font?.face) {
        font = this.embedded.get(face) ?? this.embed(face);
        canvas.setFont(font.inFile.id, size);
      }
      if (actualText !== undefined) content.add("/Span<</ActualText").string(actualText).add(">>BDC");
      showGlyphs(content, font, glyphs, size);
      if (actualText !== undefined) content.add("EMC ");
    }
    content.add("ET\n");
  }

  private embed(face: Face): Embedded {
    // pdfkit takes an open font as readily as a file.
    const inFile = this.pdf.font(embeddable(face.font))._font;
    const font = { face, inFile, codes: new Map() };
    this.embedded.set(face, font);
    this.resources[inFile.id] = inFile.ref();
    return font;
  }
}

/** Glyphs run on in one string, which is broken wherever one is moved from its usual place. */
function showGlyphs(content: Syntax, font: Embedded, glyphs: readonly Glyph[], size: number): void {
  content.add("[<");
  for (const glyph of glyphs) {
    const { right, up, advance, width } = glyph;
    const rise = (up * size) / 1000;
    const kerning = width + right - advance;
    if (up !== 0) content.add(">]TJ ").number(rise).add("Ts[<");
    if (right !== 0) content.add(">").number(-right).add("<");
    content.hex(codeOf(font, glyph));
    if (kerning !== 0) content.add(">").number(kerning).add("<");
    if (up !== 0) content.add(">]TJ 0 Ts[<");
  }
  content.add(">]TJ ");
}

/** A glyph gets a code for each text it stands for: several Arabic letters share a stem, and must copy out apart. */
function codeOf({ inFile, codes }: Embedded, { id, letters, width }: Glyph): number {
  const key = letters.length === 1 ? letters[0] * GLYPH_IDS + id : `${id} ${letters}`;
  let code = codes.get(key);
  if (code === undefined) {
    code = inFile.subset.glyphs.push(id) - 1;
    inFile.widths[code] = width;
    inFile.unicode[code] = letters.length > 0 ? letters : [WORD_JOINER];
    codes.set(key, code);
  }
  return code;
}
