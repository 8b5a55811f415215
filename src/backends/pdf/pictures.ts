import type PDFDocument from "pdfkit";
import type { OpenImage, Reference } from "pdfkit";
import { memo } from "../../basics/memo.ts";
import type { Image } from "../../typeset/frame/frame.ts";
import type { Bitmap, Drawing, Picture, Shape } from "../../typeset/frame/picture.ts";
import { round } from "../../typeset/frame/units.ts";
import { pngOf } from "../png/encode.ts";
import { placeForm, recordForm } from "./forms.ts";
import { filledWith, strokedWith } from "./shapes.ts";

/** A file's pictures, each of which it holds once. */
export class Pictures {
  private readonly imageOf = memo((bitmap: Bitmap): OpenImage => this.pdf.openImage(pngOf(bitmap)));
  private readonly formOf = memo(
    (drawing: Drawing): Reference => recordForm(this.pdf, drawing, () => paintDrawing(this.pdf, drawing)),
  );
  private count = 0;
  /** Tells pictures apart, without looking at what they show. */
  readonly numberOf = memo((_: Picture): number => this.count++);

  constructor(private readonly pdf: PDFDocument) {}

  /** `left` and `top` are those of the mark's frame. */
  paint({ picture, ...box }: Image, left: number, top: number): void {
    const { pdf } = this;
    const [x, y, width, height] = [left + box.x, top + box.y, box.width, box.height].map(round);
    if ("data" in picture) pdf.image(this.imageOf(picture), x, y, { width, height });
    else {
      const form = this.formOf(picture);
      pdf.save().transform(width / picture.width, 0, 0, height / picture.height, x, y);
      placeForm(pdf, form, 0, 0);
      pdf.restore();
    }
  }
}

function paintDrawing(pdf: PDFDocument, { width, height, shapes }: Drawing): void {
  pdf.rect(0, 0, width, height).clip();
  for (const shape of shapes) {
    pdf.save();
    for (const { path, rule } of shape.clips) pdf.path(path).clip(rule);
    paintShape(pdf, shape);
    pdf.restore();
  }
}

function paintShape(pdf: PDFDocument, { path, rule, fill, pen }: Shape): void {
  if (fill) filledWith(pdf, fill, () => pdf.path(path).fill(rule));
  if (!pen) return;
  pdf.lineCap(pen.cap).lineJoin(pen.join).miterLimit(pen.miterLimit);
  strokedWith(pdf, pen, () => pdf.path(path).stroke());
}
