// What the index shows of one file. It is taken while the file's job is at hand.

import { pngUrl } from "../../backends/png/encode.ts";
import { renderPng } from "../../backends/png/render.ts";
import { renderSvg } from "../../backends/svg/render.ts";
import { collect } from "../../basics/bytes.ts";
import { escapeMarkup as html } from "../../basics/markup.ts";
import { extensionOf } from "../../engine/formats.ts";
import type { LazyFile } from "../../engine/lazy-file.ts";
import type { Job } from "../../engine/run.ts";
import type { Rasteriser } from "../../platform.ts";
import { type Document, pageAt } from "../../typeset/frame/frame.ts";
import { inches } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import type { Wording } from "../../wording/wording.ts";
import type { OutputSpec } from "../output.ts";

/** A preview adds some 35 kB to the page. Files after this many are listed without one. */
export const MAX_PREVIEWS = 300;
/** The length of a preview's longer side. */
const PREVIEW_PIXELS = 450;

/** Intl has these too, but its data changes from one Node release to the next. */
const LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
};

export interface Tile {
  /** Its language and paper. Files that share them are shown together. */
  readonly group: string;
  readonly name: string;
  /** As the headings of its pages give it. */
  readonly title?: string;
  /** Its first page, as a URL that holds the picture. */
  readonly preview?: string;
  readonly words: Wording;
  readonly output: OutputSpec;
}

/** Without a `rasteriser` it has no preview. */
export async function tileOf(
  file: LazyFile,
  { words, paper, fonts, title }: Job,
  output: OutputSpec,
  rasteriser?: Rasteriser,
): Promise<Tile> {
  const parts = (await titleOf(file)).split(" · ");
  const shared = [words.plain("common.game"), ...(title?.split(" · ") ?? [])];
  return {
    group: `${LANGUAGE_NAMES[words.language] ?? words.language} · ${paper.name}`,
    name: parts.filter((part) => !shared.includes(part)).join(" · ") || file.name,
    title,
    preview: file.document && rasteriser ? previewOf(file.document, fonts, rasteriser) : undefined,
    words,
    output,
  };
}

/** A web page holds its own title. Any other text is known by its file name. */
async function titleOf(file: LazyFile): Promise<string> {
  if (file.document) return file.document.title;
  const page = await collect(extensionOf(file.name) === "html" ? file.chunks() : []);
  const title = /<title>([^<]*)/.exec(new TextDecoder().decode(page))?.[1] ?? file.name;
  return [...'<>"&'].reduce((text, sign) => text.replaceAll(html(sign), sign), title);
}

/** A preview is a PNG, since a browser is slow to draw a hundred pages of SVG. */
function previewOf(document: Document, fonts: Fonts, rasteriser: Rasteriser): string | undefined {
  const page = pageAt(document, 0);
  if (!page) return undefined;
  const dpi = inches(PREVIEW_PIXELS / Math.max(page.width, page.height));
  return pngUrl(renderPng(rasteriser, renderSvg(page, document, fonts, { dpi }), dpi));
}
