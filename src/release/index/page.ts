// index.html: a page that shows and links every file of a release. It has no script, and fetches nothing.

import { escapeMarkup as html } from "../../basics/markup.ts";
import { extensionOf } from "../../engine/formats.ts";
import type { Wording } from "../../wording/wording.ts";
import { differencesOf } from "./differences.ts";
import { INDEX_STYLE } from "./style.ts";
import type { Tile } from "./tiles.ts";

interface Item extends Tile {
  readonly path: string;
  readonly pages: number;
  readonly bytes: number;
}

const hrefOf = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

/** The page is in the language of the first item. */
export function indexPage(items: readonly Item[], archives: readonly string[]): string {
  const [{ words }] = items;
  const title = items.every((item) => item.title === items[0].title) ? items[0].title : undefined;
  const [game, name] = [words.plain("common.game"), words.plain("output.index.name")];
  const groups = [...new Map(items.map((item) => [item.group, item.words.language]))];
  const links = groups.map(
    ([group, language], at) => `<a href="#set-${at + 1}" lang="${language}">${html(group)}</a>`,
  );
  const downloads = archives.map((path) => `<a href="${hrefOf(path)}">${html(path)}</a>`);
  const differences = differencesOf(items);
  const sections = groups.map(([group, language], at) => {
    const cards = items.map((item, index) => {
      // An item names its own title unless that is the whole page's.
      const notes = [...(item.title && !title ? [item.title] : []), ...differences[index]];
      return item.group === group ? card(item, notes, words) : "";
    });
    return `<h2 id="set-${at + 1}" lang="${language}">${html(group)}</h2>\n<ul>\n${cards.join("")}</ul>\n`;
  });
  return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html([game, name, title].filter(Boolean).join(" · "))}</title>
<link rel="icon" href="data:,">
<style>${INDEX_STYLE}</style>
</head>
<body>
<header>
<h1 dir="auto">${html(title || game)}</h1>
<p>${html(title ? `${game} · ${name}` : name)}<br>${html(words.plain("output.index.advice"))}</p>
${groups.length > 1 ? `<nav aria-label="${html(words.plain("output.index.contents"))}">${links.join("")}</nav>` : ""}
${downloads.length > 0 ? `<p class="archives">${html(words.plain("output.index.archives"))} ${downloads.join(" · ")}</p>` : ""}
</header>
<main>
${sections.join("")}</main>
</body>
</html>
`;
}

function card(
  { name, preview, words: { language }, ...file }: Item,
  notes: readonly string[],
  words: Wording,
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
  const title = [name, ...notes].join(" · ");
  return (
    `<li><a href="${hrefOf(file.path)}"><span class="sheet">${picture}</span><b lang="${language}" dir="auto">${html(title)}</b></a>` +
    `<small>${html(facts.filter(Boolean).join(" · "))}<br>${html(file.path)}</small></li>\n`
  );
}
