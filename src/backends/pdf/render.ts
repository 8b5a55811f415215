/// <reference path="./pdfkit.d.ts" />

import type PDFDocument from "pdfkit";
import { joinBytes } from "../../basics/bytes.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { openPdf, type Printing } from "./open.ts";
import { TaggedPages } from "./tagged-pages.ts";

/** pdfkit hands over a line at a time. So many of them make a chunk of about 64 kB. */
const PIECES_IN_A_CHUNK = 400;

/** A document as a tagged, archival PDF. Its bytes come as its pages are laid out, so memory holds few pages. */
export async function* renderPdf(
  document: Document,
  fonts: Fonts,
  printing: Printing,
  onPage?: (page: Page) => void,
): AsyncGenerator<Uint8Array> {
  const rest = document.pages()[Symbol.iterator]();
  let next = rest.next();
  const pdf = openPdf(document, next.value, printing);
  const pages = new TaggedPages(pdf, fonts);
  const pieces: Uint8Array[] = [];
  pdf.on("data", (piece) => pieces.push(piece));

  for (; !next.done; next = rest.next()) {
    pages.add(next.value);
    onPage?.(next.value);
    // pdfkit hands over what it has written only when other work pauses.
    await Promise.resolve();
    if (pieces.length >= PIECES_IN_A_CHUNK) yield joinBytes(pieces.splice(0));
  }
  await finish(pdf);
  yield joinBytes(pieces);
}

const finish = (pdf: PDFDocument): Promise<void> => new Promise((resolve) => pdf.on("end", resolve).end());
