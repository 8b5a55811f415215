// From a material's outputs to files, in the format that was asked for.

import { renderPdf } from "../backends/pdf/render.ts";
import { joinBytes, utf8 } from "../basics/bytes.ts";
import type { Output } from "../materials/material.ts";
import type { Format } from "../options/output.ts";
import type { Platform } from "../platform.ts";
import type { Document } from "../typeset/frame/frame.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { Fonts } from "../typeset/text/fonts.ts";

/** A file that is made when its bytes are asked for. */
export interface LazyFile {
  readonly name: string;
  /** Its pages, for a preview. A picture has one, and a web page none. */
  readonly document?: Document;
  /** Its own size of page, if that is not the job's. */
  readonly paper?: Paper;
  /** `onPage` hears of each page as it is painted. */
  chunks(onPage?: () => void): Iterable<Uint8Array>;
}

/** What pages are painted with, and as. */
export interface Painting {
  readonly format: Format;
  readonly dpi: number;
  readonly fonts: Fonts;
  readonly platform: Platform;
}

export async function filesOf(outputs: readonly Output[], painting: Painting): Promise<LazyFile[]> {
  const files = outputs.map((output) => lazyFile(output, painting));
  return painting.format === "pdf" ? files : (await import("./pictures.ts")).asPictures(files, painting);
}

function lazyFile(output: Output, { fonts, platform }: Painting): LazyFile {
  if ("text" in output) {
    const pdfOf = (document: Document): Uint8Array => joinBytes([...renderPdf(document, fonts, platform)]);
    return { name: output.name, chunks: () => [utf8(output.text(pdfOf))] };
  }
  return { ...output, chunks: (onPage) => renderPdf(output.document, fonts, platform, onPage) };
}
