// A form is a drawing that a file holds once and places many times. pdfkit has no method for them.
import type PDFDocument from "pdfkit";
import type { Reference } from "pdfkit";
import { round, type Size } from "../../typeset/frame/units.ts";

/** A form clips to its box, and tall accents reach a little past their frame. */
const OVERHANG = 20;

/** Stores what `draw` paints. pdfkit paints on its current page, so the form takes that place meanwhile. */
export function recordForm(pdf: PDFDocument, { width, height }: Size, draw: () => void): Reference {
  const [fonts, xobjects] = [{}, {}];
  const form = pdf.ref({
    Type: "XObject",
    Subtype: "Form",
    BBox: [-OVERHANG, -OVERHANG, round(width + OVERHANG), round(height + OVERHANG)],
    Resources: { Font: fonts, XObject: xobjects },
  });
  const { page } = pdf;
  pdf.page = { fonts, xobjects, markings: [], write: (operators) => form.write(operators) };
  draw();
  pdf.page = page;
  // The space makes it a stream even if nothing was drawn.
  form.end(" ");
  return form;
}

export function placeForm(pdf: PDFDocument, form: Reference, x: number, y: number): void {
  const name = `X${form.id}`;
  pdf.page.xobjects[name] = form;
  pdf.addContent(`q 1 0 0 1 ${round(x)} ${round(y)} cm /${name} Do Q`);
}
