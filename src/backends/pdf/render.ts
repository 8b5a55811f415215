import type { Platform } from "../../platform.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { loadZlib } from "../zlib.ts";
import { FileId } from "./file-id.ts";
import { PDF_SIGNATURE, PDF_UA_CLAIM } from "./metadata.ts";
import { PageTree } from "./page-tree.ts";
import { Writer } from "./writer.ts";

const CHUNK_BYTES = 64 * 1024;

/** A document as a tagged, archival PDF. It yields its bytes as it goes, so memory holds only a few pages. */
export function* renderPdf(
  { title, language, pages }: Document,
  fonts: Fonts,
  platform: Pick<Platform, "asset" | "created">,
  onPage?: () => void,
): Generator<Uint8Array> {
  const pdf = new Writer({
    autoFirstPage: false,
    font: "",
    pdfVersion: "1.7",
    subset: "PDF/A-2a",
    objectStreams: true,
    compress: false,
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: "dotbox", CreationDate: platform.created },
  });
  const tree = new PageTree(pdf, fonts);
  pdf._write(PDF_SIGNATURE);
  pdf.appendXML(PDF_UA_CLAIM);
  pdf._root.data.ViewerPreferences.data.PrintScaling = "None";

  const id = new FileId();
  const drain = (): Uint8Array => {
    const chunk = pdf.take();
    id.update(chunk);
    return chunk;
  };

  for (const page of pages()) {
    tree.add(page);
    onPage?.();
    if (pdf.waiting.length < CHUNK_BYTES) continue;
    // A file of one chunk is small enough as it is, and is made sooner for not being deflated.
    loadZlib(platform);
    pdf.deflates = true;
    yield drain();
  }
  tree.end();

  // pdfkit's file ID hashes the title and date alone. Hashing all that comes before it tells documents apart.
  const writeTrailer = pdf._finalize.bind(pdf);
  const body: Uint8Array[] = [];
  pdf._finalize = () => {
    pdf._objectStreams.flush();
    body.push(drain());
    pdf._id = id.bytes();
    writeTrailer();
  };
  pdf.end();
  yield* [...body, pdf.take()];
}
