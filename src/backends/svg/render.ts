import { escapeMarkup } from "../../basics/markup.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { paintImage } from "./pictures.ts";
import { paintFrame } from "./shapes.ts";
import { onePath, paintText, SharedOutlines } from "./text.ts";

interface Use {
  /** That of the rasteriser that it is for. */
  readonly dpi?: number;
  /** Spells every letter out. That takes five times the room, but a browser shows it in half the time. */
  readonly isPreview?: boolean;
}

/**
 * A page as a picture that stands alone: its letters are outlines, so it needs no font.
 * It says `xlink:href`, since some editors do not know the plain `href` of SVG 2.
 */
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
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" xml:lang="${language}">` +
    `<title>${escapeMarkup(title)}</title><defs>${outlines.definitions}</defs>` +
    `<rect width="${width}" height="${height}" fill="#ffffff"/>${content}</svg>\n`
  );
}
