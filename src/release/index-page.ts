// index.html: a page that shows and links every file of a release. It has no script, and fetches nothing.

import { pngUrl } from "../backends/png/encode.ts";
import { renderPng } from "../backends/png/render.ts";
import { renderSvg } from "../backends/svg/render.ts";
import { collect } from "../basics/bytes.ts";
import { escapeMarkup as html } from "../basics/markup.ts";
import type { LazyFile } from "../engine/files.ts";
import { extensionOf } from "../engine/formats.ts";
import type { Job } from "../engine/run.ts";
import type { Platform, Rasteriser } from "../platform.ts";
import { type Document, pageAt } from "../typeset/frame/frame.ts";
import { inches } from "../typeset/frame/units.ts";
import type { Fonts } from "../typeset/text/fonts.ts";
import type { Wording } from "../wording/wording.ts";
import { INDEX_STYLE } from "./index-style.ts";

/** A preview adds some 35 kB to the page. Files after this many are listed without one. */
const MAX_PREVIEWS = 300;
/** Along the longer side. */
const PREVIEW_PIXELS = 450;

/** Intl has these too, but its data changes from one Node release to the next. */
const LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
};

interface Item {
  /** Its language and paper. Files that share them are shown together. */
  readonly group: string;
  readonly language: string;
  readonly event?: string;
  readonly name: string;
  /** Its first page, as a URL that holds the picture. */
  readonly preview?: string;
}

interface Listed {
  readonly path: string;
  readonly pages: number;
  readonly bytes: number;
}

export class IndexPage {
  private readonly items: Item[] = [];
  /** The page is in the language of the first output. */
  private words?: Wording;
  private rasteriser?: Rasteriser;

  constructor(private readonly platform: Platform) {}

  async add(file: LazyFile, { words, paper, fonts, title: event }: Job): Promise<void> {
    this.words ??= words;
    this.rasteriser ??= await this.platform.rasteriser();
    const { language } = words;
    const { document } = file;
    const parts = (await titleOf(file)).split(" · ");
    const shared = [words.plain("common.game"), ...(event?.split(" · ") ?? [])];
    this.items.push({
      group: `${LANGUAGE_NAMES[language] ?? language} · ${paper.name}`,
      language,
      event,
      name: parts.filter((part) => !shared.includes(part)).join(" · ") || file.name,
      preview:
        document && this.items.length < MAX_PREVIEWS
          ? previewOf(document, fonts, this.rasteriser)
          : undefined,
    });
  }

  /** `files` are in the order in which they were added. */
  toHtml(files: readonly Listed[]): string {
    const { items } = this;
    const words = this.words as Wording;
    const event = items.every((item) => item.event === items[0].event) ? items[0].event : undefined;
    const [game, name] = [words.plain("common.game"), words.plain("output.index.name")];
    const groups = [...new Map(items.map(({ group, language }) => [group, language]))];
    const links = groups.map(
      ([group, language], at) => `<a href="#set-${at + 1}" lang="${language}">${html(group)}</a>`,
    );
    const sections = groups.map(([group, language], at) => {
      const cards = items.map((item, index) =>
        item.group === group ? card(item, files[index], words, event) : "",
      );
      return `<h2 id="set-${at + 1}" lang="${language}">${html(group)}</h2>\n<ul>\n${cards.join("")}</ul>\n`;
    });
    return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html([game, name, event].filter(Boolean).join(" · "))}</title>
<link rel="icon" href="data:,">
<style>${INDEX_STYLE}</style>
</head>
<body>
<header>
<h1 dir="auto">${html(event || game)}</h1>
<p>${html(event ? `${game} · ${name}` : name)}<br>${html(words.plain("output.index.advice"))}</p>
${groups.length > 1 ? `<nav aria-label="${html(words.plain("output.index.contents"))}">${links.join("")}</nav>` : ""}
</header>
<main>
${sections.join("")}</main>
</body>
</html>
`;
  }
}

/** An item names its own event unless that is the whole page's. */
function card(
  { name, language, preview, event }: Item,
  file: Listed,
  words: Wording,
  heading?: string,
): string {
  const kind = extensionOf(file.path).toUpperCase() || "PDF";
  const facts = [
    kind === "HTML" ? words.plain("output.index.web-page") : kind,
    file.pages > 0 && words.plain("output.index.pages", { count: file.pages }),
    words.plain("output.index.kilobytes", { size: Math.ceil(file.bytes / 1000) }),
  ];
  const picture = preview
    ? `<img src="${preview}" alt="${html(words.plain("output.index.preview", { name }))}">`
    : '<span class="dots"></span>';
  const href = file.path.split("/").map(encodeURIComponent).join("/");
  const title = event && !heading ? `${name} · ${event}` : name;
  return (
    `<li><a href="${href}"><span class="sheet">${picture}</span><b lang="${language}" dir="auto">${html(title)}</b></a>` +
    `<small>${html(facts.filter(Boolean).join(" · "))}<br>${html(file.path)}</small></li>\n`
  );
}

/** A web page holds its own title. Any other text is known by its file name. */
async function titleOf(file: LazyFile): Promise<string> {
  if (file.document) return file.document.title;
  const page = await collect(extensionOf(file.name) === "html" ? file.chunks() : []);
  const title = /<title>([^<]*)/.exec(new TextDecoder().decode(page))?.[1] ?? file.name;
  return [...'<>"&'].reduce((text, sign) => text.replaceAll(html(sign), sign), title);
}

/** Pixels, since a browser labours over a hundred pages of outlines. */
function previewOf(document: Document, fonts: Fonts, rasteriser: Rasteriser): string | undefined {
  const page = pageAt(document, 0);
  if (!page) return undefined;
  const dpi = inches(PREVIEW_PIXELS / Math.max(page.width, page.height));
  return pngUrl(renderPng(rasteriser, renderSvg(page, document, fonts, { dpi }), dpi));
}
