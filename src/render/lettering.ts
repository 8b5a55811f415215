import type { Text } from "../drawing/frame.ts";
import type { Face, Glyph, Run } from "./face.ts";
import type { Fonts } from "./fonts.ts";
import { ink, num } from "./operators.ts";

/** A glyph that stands for no letter of its own must still map to one: this one is silent. */
const WORD_JOINER = 0x2060;

/** Paints shaped text. pdfkit's own `text` would shape it again, and lose the order of right-to-left words. */
export class Lettering {
  /** The fonts used so far, by the names that content gives them. */
  readonly resources: Record<string, PDFKit.Reference> = {};
  private readonly embedded = new Map<Face, PDFKit.EmbeddedFont>();
  private readonly codes = new Map<string, string>();
  private readonly shown = new WeakMap<Run, string>();

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  paint({ text, size, bold, colour, x, y, centred }: Text): string {
    const left = centred ? x - (this.fonts.widthOf(text, bold) * size) / 2 : x;
    let content = `BT ${ink(colour, "fill")} 1 0 0 -1 ${num(left)} ${num(y)} Tm `;
    let face: Face | undefined;
    for (const run of this.fonts.shape(text, bold)) {
      if (run.face !== face) content += `/${this.embed(run.face).id} ${num(size)} Tf `;
      face = run.face;
      const shown = this.shown.get(run) ?? this.show(run, size);
      content += run.actualText ? `/Span <</ActualText <${utf16(run.actualText)}>>> BDC ${shown}EMC ` : shown;
    }
    return `${content.replaceAll("] TJ [", "").replaceAll("><", "")}ET\n`;
  }

  /** Shows a run at the pen, and leaves the pen at its end. */
  private show(run: Run, size: number): string {
    const nudge = (distance: number): string => (num(distance) === 0 ? "" : ` ${num(-distance)} `);
    const glyphs = run.glyphs.map((glyph) => {
      const { right, up, advance, width } = glyph;
      const shown = `[${nudge(right)}<${this.codeOf(run.face, glyph)}>${nudge(advance - width - right)}] TJ `;
      return up === 0 ? shown : `${num((up * size) / 1000)} Ts ${shown}0 Ts `;
    });
    const content = glyphs.join("");
    // Only a raised glyph depends on the size.
    if (run.glyphs.every(({ up }) => up === 0)) this.shown.set(run, content);
    return content;
  }

  /** A glyph gets a code for each text it stands for: several Arabic letters share a stem, and must copy out apart. */
  private codeOf(face: Face, { id, letters, width }: Glyph): string {
    const font = this.embed(face);
    const key = `${font.id} ${id} ${letters}`;
    let code = this.codes.get(key);
    if (!code) {
      const index = font.subset.glyphs.push(id) - 1;
      font.widths[index] = width;
      font.unicode[index] = letters.length > 0 ? letters : [WORD_JOINER];
      code = index.toString(16).padStart(4, "0");
      this.codes.set(key, code);
    }
    return code;
  }

  private embed(face: Face): PDFKit.EmbeddedFont {
    let font = this.embedded.get(face);
    if (!font) {
      // pdfkit takes an open font as readily as a file.
      font = this.pdf.font(face.font as never)._font;
      this.embedded.set(face, font);
      this.resources[font.id] = font.ref();
    }
    return font;
  }
}

const utf16 = (text: string): string => Buffer.from(`\ufeff${text}`, "utf16le").swap16().toString("hex");
