// What every page has: margins, a masthead and a footer.
import { type Document, type Frame, type Page, place } from "../../drawing/frame.ts";
import { blank, dottedRule, outline } from "../../drawing/shapes.ts";
import type { Size } from "../../geometry/units.ts";
import { type Content, inline, NoRoom, overlay, row, stack, tagged } from "../../layout/blocks.ts";
import { label, paragraph, type Rich, type Span } from "../../layout/text.ts";
import type { Press } from "./material.ts";
import { withGaps } from "./unprintable.ts";

/** What stands above and below a page's body. */
export interface Furniture {
  readonly header: Frame;
  readonly footer: Frame;
}

export const textWidth = ({ paper, theme }: Press): number => paper.width - 2 * theme.margin;

const HEADER_GAP = 0.75;
const FOOTER_GAP = 0.5;

/** The room between a header and a footer. */
export function bodySize(press: Press, { header, footer }: Furniture): Size {
  const { margin, em } = press.theme;
  const height =
    press.paper.height - 2 * margin - header.height - footer.height - (HEADER_GAP + FOOTER_GAP) * em;
  if (height < 2 * em) throw new NoRoom("the heading leaves no room on the page.");
  return { width: textWidth(press), height };
}

export function page(
  { paper, theme }: Press,
  { header, footer }: Furniture,
  body: Frame,
  bookmark?: string,
): Page {
  const { margin, em } = theme;
  const marks = [
    place(header, margin, margin),
    place(body, margin, margin + header.height + HEADER_GAP * em),
    place(footer, margin, paper.height - margin - footer.height),
  ];
  return { width: paper.width, height: paper.height, marks, bookmark };
}

/** Adds a blank page to an odd number, so that whatever follows starts on a fresh sheet of paper. */
export const wholeSheets = ({ paper }: Press, pages: readonly Page[]): readonly Page[] =>
  pages.length % 2 === 0 ? pages : [...pages, blank(paper.width, paper.height)];

/** A document with a title that tells it from others in a viewer. */
export function document({ words, event }: Press, name: string, pages: Iterable<Page>): Document {
  const title = [words.plain("common.game"), name, event.title].filter(Boolean).join(" · ");
  return { title, language: words.language, pages };
}

/** Items with dots between them. A line may break after a dot, but never starts with one. */
export const dotted = (items: readonly (Rich | false | undefined)[]): Span[] =>
  items
    .filter((item) => !!item)
    .map((item) => (typeof item === "string" ? [{ text: item }] : (item as readonly Span[])))
    .flatMap((spans, index) => (index === 0 ? spans : [{ text: "\u00a0· " }, ...spans]));

/** The title, host and date, if any is set. */
export function eventLine(press: Press): Content {
  const [title, host, date] = (["title", "host", "date"] as const).map((key) =>
    withGaps(press, press.event[key]),
  );
  const spans = dotted([
    title && [{ text: title, bold: true }],
    host && press.words.rich("common.host", { host }),
    date,
  ]);
  return spans.length > 0 && paragraph(spans, { ...press.theme.body, lines: 2 });
}

interface Masthead {
  readonly title: string;
  /** What kind of page this is. It stands opposite the title where there is room, and else below it. */
  readonly facts?: Rich;
  readonly below?: Content;
  readonly corner?: Frame;
}

export function masthead(press: Press, { title, facts, below, corner }: Masthead): Frame {
  const { theme } = press;
  const width = textWidth(press);
  const sideBySide =
    facts &&
    !corner &&
    label(title, theme.title).width + label(facts, theme.body).width + 2 * theme.em < width;
  const top = sideBySide
    ? [row([paragraph(title, theme.title), label(facts, theme.body)], theme.em, "baseline")]
    : [paragraph(title, theme.title), facts && paragraph(facts, theme.body)];
  const heading = row([stack([...top, below]), corner], theme.em);
  return stack([heading, dottedRule(width, theme.em / 4.5, theme.accent)], theme.em / 4)(width);
}

/** A large number for a page's corner. It is as wide as `most` needs, so that it sits alike on every page. */
export function badge({ theme }: Press, name: string, number: number, most: number): Frame {
  const digits = { ...theme.title, role: undefined };
  const caption = label(name, { ...theme.small, role: undefined });
  const widest = label("0".repeat(String(most).length), digits).width * 1.05;
  const content = inline([caption, label(String(number), digits)], theme.em / 3, "baseline");
  const size = { width: caption.width + widest + 1.6 * theme.em, height: content.height + theme.em / 2 };
  return tagged("P", overlay(outline(size, theme.em / 2, 1.5, theme.accent), content));
}

/** Small print at the foot: a note on the left, and perhaps a short one on the right. */
export function footer(press: Press, left: Rich, right?: string): Frame {
  const { small, em } = press.theme;
  return row(
    [paragraph(left, small), !!right && label(right, { ...small, role: undefined })],
    em,
    1,
  )(textWidth(press));
}

export const pageNumber = ({ words }: Press, index: number, count: number): string | undefined =>
  count > 1 ? words.plain("common.page", { page: index + 1, pages: count }) : undefined;
