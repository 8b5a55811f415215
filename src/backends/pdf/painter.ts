import type PDFDocument from "pdfkit";
import type { Reference } from "pdfkit";
import type { Frame, Mark, Stroke, Text } from "../../typeset/frame/frame.ts";
import { round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { placeForm, recordForm } from "./forms.ts";
import { GlyphWriter } from "./glyphs.ts";
import { Pictures } from "./pictures.ts";
import { drawShape, drawStrokes } from "./shapes.ts";

/** How a drawing that may come again has fared so far. */
interface Reuse {
  isMet: boolean;
  form?: Reference;
}

/** Many reusable frames appear only once, so one with this many marks or fewer becomes a form only on its second use. */
const FEW_MARKS = 8;

/** Paints frames with pdfkit. It decides nothing: every mark is already in its place. */
export class Painter {
  private readonly glyphs: GlyphWriter;
  private readonly pictures: Pictures;
  private readonly reuseByDrawing = new Map<string, Reuse>();
  private readonly reuseByMarks = new WeakMap<readonly Mark[], Reuse>();

  constructor(
    private readonly pdf: PDFDocument,
    fonts: Fonts,
  ) {
    this.glyphs = new GlyphWriter(pdf, fonts);
    this.pictures = new Pictures(pdf);
  }

  /** `x` and `y` are the frame's top left. */
  paintFrame(frame: Frame, x: number, y: number): void {
    const { pdf } = this;
    const form = frame.reused && this.formOf(frame);
    if (form) placeForm(pdf, form, x, y);
    else if (frame.marks.length <= FEW_MARKS) this.paintMarks(frame.marks, x, y);
    else {
      // Measured from their own corners, all positions have the same few numbers, which deflate well.
      pdf.save().translate(round(x), round(y));
      this.paintMarks(frame.marks, 0, 0);
      pdf.restore();
    }
  }

  /** Neighbours that are alike are painted together: a position's lines as one path, and its letters as one text. */
  private paintMarks(marks: readonly Mark[], x: number, y: number): void {
    for (let start = 0, end = 1; start < marks.length; start = end++) {
      const mark = marks[start];
      while (end < marks.length && areAlike(mark, marks[end])) end++;
      if (mark.kind === "group") this.paintFrame(mark.frame, x + mark.x, y + mark.y);
      else if (mark.kind === "stroke") drawStrokes(this.pdf, marks.slice(start, end) as Stroke[], x, y);
      else if (mark.kind === "text") this.glyphs.write(marks.slice(start, end) as Text[], x, y);
      else if (mark.kind === "image") this.pictures.paint(mark, x, y);
      else drawShape(this.pdf, mark, x, y);
    }
  }

  private formOf(frame: Frame): Reference | undefined {
    const reuse = this.reuseByMarks.get(frame.marks) ?? this.recognise(frame);
    if (reuse.isMet || frame.marks.length > FEW_MARKS)
      reuse.form ??= recordForm(this.pdf, frame, () => this.paintMarks(frame.marks, 0, 0));
    reuse.isMet = true;
    return reuse.form;
  }

  /**
   * Frames are the same if they draw the same. Whether they are one object depends on what layout's caches hold,
   * and that must not change a file's bytes.
   */
  private recognise({ marks }: Frame): Reuse {
    const drawing = JSON.stringify(marks, (key, value) =>
      key === "picture" ? this.pictures.numberOf(value) : value,
    );
    const reuse = this.reuseByDrawing.get(drawing) ?? { isMet: false };
    this.reuseByDrawing.set(drawing, reuse);
    this.reuseByMarks.set(marks, reuse);
    return reuse;
  }
}

function areAlike(mark: Mark, other: Mark): boolean {
  if (mark.kind === "text" && other.kind === "text") return mark.colour === other.colour;
  if (mark.kind !== "stroke" || other.kind !== "stroke") return false;
  return mark.colour === other.colour && mark.weight === other.weight && mark.dash === other.dash;
}
