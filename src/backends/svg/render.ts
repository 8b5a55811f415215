import { escapeMarkup } from "../../basics/markup.ts";
import { shrink } from "../../typeset/frame/bitmap.ts";
import type { Document, Image, Page } from "../../typeset/frame/frame.ts";
import { inches, round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { dataUrl } from "../png/encode.ts";
import { paintFrame } from "./shapes.ts";
import { onePath, paintText, SharedOutlines } from "./text.ts";

interface Use {
  /** That of the rasteriser that it is for. */
  readonly dpi?: number;
  /** Spells every letter out. That takes five times the room, but a browser shows it in half the time. */
  readonly isPreview?: boolean;
}

/** A page as a picture that stands alone: its letters are outlines, so it needs no font. */
export function renderSvg(
  page: Page,
  { title, language }: Document,
  fonts: Fonts,
  { dpi, isPreview }: Use = {},
): string {
  const outlines = new SharedOutlines();
  const content = paintFrame(
    page,
    (mark) => paintText(mark, fonts, isPreview ? onePath : outlines.uses),
    (mark) => paintImage(mark, dpi),
  );
  const [width, height] = [page.width, page.height].map(round);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" xml:lang="${language}">` +
    `<title>${escapeMarkup(title)}</title><defs>${outlines.definitions}</defs>` +
    `<rect width="${width}" height="${height}" fill="#ffffff"/>${content}</svg>\n`
  );
}

/** The rasteriser skips pixels where it should average them, so an image is first brought near its resolution. */
function paintImage({ x, y, width, height, bitmap }: Image, dpi = Infinity): string {
  const pixels = shrink(bitmap, Math.round(bitmap.width / ((width / inches(1)) * dpi)));
  const box = `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;
  return `<image ${box} preserveAspectRatio="none" href="${dataUrl(pixels)}"/>`;
}
