// Documents as SVG or PNG: a file for each page.
import { renderSvg } from "../backends/svg/render.ts";
import { utf8 } from "../basics/bytes.ts";
import { refusal } from "../problem/refusal.ts";
import type { Document, Page } from "../typeset/frame/frame.ts";
import { inches } from "../typeset/frame/units.ts";
import { stemOf } from "./formats.ts";
import type { LazyFile, Painting } from "./lazy-file.ts";
import { countPages, pageCursor } from "./pages.ts";

/** Just enough for the largest paper at the default resolution. Each pixel takes four bytes of memory. */
const MAX_MEGAPIXELS = 80;

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

type Paint = (page: Page, document: Document) => Uint8Array;

/** Files that have no pages, such as web pages, stay as they are. */
export async function asPictures(files: readonly LazyFile[], painting: Painting): Promise<LazyFile[]> {
  const { format, dpi } = painting;
  const check = format === "png" ? (page: Page): void => checkPixels(page, dpi) : undefined;
  const counts: number[] = [];
  for (const { document } of files) counts.push(document ? await countPages(document, check) : 0);
  const paint = await painterFor(painting);

  const split = (numberAll: boolean): LazyFile[] =>
    files.flatMap((file, index) => {
      const count = counts[index];
      const names = Array.from({ length: count }, (_, page) => {
        const number = String(page + 1).padStart(String(count).length, "0");
        return `${stemOf(file.name)}${count > 1 || numberAll ? `-${number}` : ""}.${format}`;
      });
      return file.document ? picturesOf(file, file.document, names, paint) : file;
    });
  // Page 2 of one pupil called Ada would have the name of the only page of a second.
  const pictures = split(false);
  return new Set(pictures.map(({ name }) => name.toLowerCase())).size < pictures.length
    ? split(true)
    : pictures;
}

function picturesOf(file: LazyFile, document: Document, names: readonly string[], paint: Paint): LazyFile[] {
  const pageAt = pageCursor(document);
  return names.map((name, index) => ({
    ...file,
    name,
    document: { ...document, pages: () => [pageAt(index)] },
    *chunks(onPage) {
      const page = pageAt(index);
      yield paint(page, document);
      onPage?.(page);
    },
  }));
}

async function painterFor({ format, dpi, fonts, platform }: Painting): Promise<Paint> {
  if (format === "svg") return (page, document) => utf8(XML_DECLARATION + renderSvg(page, document, fonts));
  const { renderPng } = await import("../backends/png/render.ts");
  const rasteriser = await platform.rasteriser();
  return (page, document) => renderPng(rasteriser, renderSvg(page, document, fonts, { dpi }), dpi);
}

function checkPixels({ width, height }: Page, dpi: number): void {
  const squareInches = (width * height) / inches(1) ** 2;
  const max = Math.floor(Math.sqrt((MAX_MEGAPIXELS * 1e6) / squareInches));
  if (dpi <= max) return;
  const megapixels = Math.ceil((squareInches * dpi ** 2) / 1e6);
  throw refusal(
    "output.problems.too-many-pixels",
    { dpi, megapixels, most: MAX_MEGAPIXELS, max },
    { option: "dpi" },
  );
}
