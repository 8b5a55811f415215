// Lines and shapes. Each comes with the top left of its frame, as `x` and `y`.
import type PDFDocument from "pdfkit";
import type { Barcode, Colour, Disc, Polygon, Rectangle, Stroke } from "../../typeset/frame/frame.ts";
import { BLACK } from "../../typeset/frame/theme.ts";
import { round } from "../../typeset/frame/units.ts";
import { darkRuns, moduleSize } from "../barcode.ts";

/**
 * A page starts in a black that printers make with black ink alone. pdfkit could set only a mix of red, green and
 * blue, so black is never set, and any other colour lasts only for its own marks.
 */
export function filledWith(pdf: PDFDocument, colour: Colour, draw: () => void): void {
  if (colour !== BLACK) pdf.save().fillColor(colour);
  draw();
  if (colour !== BLACK) pdf.restore();
}

export function strokedWith(
  pdf: PDFDocument,
  { colour, weight }: Pick<Stroke, "colour" | "weight">,
  draw: () => void,
): void {
  if (colour !== BLACK) pdf.save().strokeColor(colour);
  pdf.lineWidth(round(weight));
  draw();
  if (colour !== BLACK) pdf.restore();
}

/** They all have the pen of the first. */
export function drawStrokes(pdf: PDFDocument, strokes: readonly Stroke[], x: number, y: number): void {
  const dash = round(strokes[0].dash ?? 0);
  strokedWith(pdf, strokes[0], () => {
    if (dash) pdf.dash(dash);
    for (const { from, to } of strokes)
      pdf.moveTo(round(x + from.x), round(y + from.y)).lineTo(round(x + to.x), round(y + to.y));
    pdf.stroke();
    if (dash) pdf.undash();
  });
}

export function drawShape(
  pdf: PDFDocument,
  mark: Disc | Rectangle | Polygon | Barcode,
  x: number,
  y: number,
): void {
  if (mark.kind === "rectangle") strokedWith(pdf, mark, () => drawRectangle(pdf, mark, x, y));
  else if (mark.kind === "disc") filledWith(pdf, mark.colour, () => drawDisc(pdf, mark, x, y));
  else if (mark.kind === "polygon") filledWith(pdf, mark.colour, () => drawPolygon(pdf, mark, x, y));
  else filledWith(pdf, mark.colour, () => drawBarcode(pdf, mark, x, y));
}

/** A stroke straddles its path, and the outline must lie inside its size. */
function drawRectangle(pdf: PDFDocument, mark: Rectangle, x: number, y: number): void {
  const { width, height, weight, radius } = mark;
  const [left, top] = [round(x + mark.x + weight / 2), round(y + mark.y + weight / 2)];
  pdf.roundedRect(left, top, round(width - weight), round(height - weight), round(radius)).stroke();
}

function drawDisc(pdf: PDFDocument, mark: Disc, x: number, y: number): void {
  pdf.circle(round(x + mark.x), round(y + mark.y), round(mark.radius)).fill();
}

function drawPolygon(pdf: PDFDocument, { points }: Polygon, x: number, y: number): void {
  const corners = points.map((corner): [number, number] => [round(x + corner.x), round(y + corner.y)]);
  pdf.polygon(...corners).fill();
}

function drawBarcode(pdf: PDFDocument, mark: Barcode, x: number, y: number): void {
  pdf
    .save()
    .translate(round(x + mark.x), round(y + mark.y))
    .scale(moduleSize(mark));
  for (const run of darkRuns(mark)) pdf.rect(run.x, run.y, run.length, 1);
  pdf.fill().restore();
}
