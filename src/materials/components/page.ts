// What every page has: margins, a header, a body and a footer.

import { problem } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { type Document, type Frame, MAX_PAGES, type Page, place } from "../../typeset/frame/frame.ts";
import { magnifier } from "../../typeset/frame/magnify.ts";
import { enlargement, type Paper } from "../../typeset/frame/paper.ts";
import { blank } from "../../typeset/frame/shapes.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { fitsIn, type Size } from "../../typeset/frame/units.ts";
import { type Block, NoRoom, row, within } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame } from "./cached-frame.ts";
import type { PrintContext } from "./context.ts";

/** For measuring a page number, or a game's, before it is known. */
export const WIDEST_NUMBER = 888_888;

/** What stands above and below a page's body. */
export interface HeaderFooter {
  readonly header: Frame;
  readonly footer: Frame;
}

export const textWidth = ({ paper, theme }: PrintContext): number => paper.width - 2 * theme.margin;

const HEADER_GAP = 0.75;
const FOOTER_GAP = 0.5;

/** The room between a header and a footer. */
export function bodySize(context: PrintContext, { header, footer }: HeaderFooter): Size {
  const { margin, em } = context.theme;
  const height =
    context.paper.height - 2 * margin - header.height - footer.height - (HEADER_GAP + FOOTER_GAP) * em;
  if (height < 2 * em) throw new NoRoom(problem("common.problems.tall-heading", {}, { option: "paper" }));
  return { width: textWidth(context), height };
}

export function page(
  context: PrintContext,
  headerFooter: HeaderFooter,
  body: Frame,
  bookmark?: string,
): Page {
  const [{ paper, theme }, { header, footer }] = [context, headerFooter];
  const { margin, em } = theme;
  if (!fitsIn(body.height, bodySize(context, headerFooter).height)) throw new NoRoom();
  const marks = [
    place(header, margin, margin),
    place(body, margin, margin + header.height + HEADER_GAP * em),
    place(footer, margin, paper.height - margin - footer.height),
  ];
  return printed(paper, { width: paper.width, height: paper.height, marks, bookmark });
}

/** A page with no header or footer, whose body has all the room within the margins. */
export const barePage = ({ paper }: PrintContext, body: Frame, bookmark?: string): Page =>
  printed(paper, { ...within(body, paper, 0.5, 0.5), bookmark });

const printed = ({ zoom }: Paper, frame: Frame): Page => (zoom ? magnifier(zoom)(frame) : frame);

/** Adds a blank page to an odd number, so that whatever follows starts on a fresh sheet of paper. */
export const wholeSheets = ({ paper }: PrintContext, pages: readonly Page[]): readonly Page[] =>
  pages.length % 2 === 0 ? pages : [...pages, printed(paper, blank(paper.width, paper.height))];

/** A document with a title that tells it from others in a viewer. */
export function document(
  { words, occasion }: PrintContext,
  name: string,
  pages: Document["pages"],
): Document {
  const title = [words.plain("common.game"), name, occasion.title].filter(Boolean).join(" · ");
  return { name, title, language: words.language, pages };
}

/** Small print at the foot: a note on the left, and perhaps a short one on the right. */
export function footer(context: PrintContext, left: string, right?: string): Frame {
  const { small, em } = context.theme;
  const note: Block = (width) => (left ? footnote(context, left, width) : blank(width, 0));
  return row([note, right && label(right, { ...small, role: undefined })], em, 1)(textWidth(context));
}

const footnote = cachedFrame(({ theme }, text: string, width: number) => paragraph(text, theme.small)(width));

export const pageNumber = ({ words }: PrintContext, index: number, count: number): string | undefined =>
  count > 1 ? words.plain("common.page", { page: index + 1, pages: count }) : undefined;

/** Pages whose count is not known in advance: the room on each, and a way to number bodies from 1 as they come. */
export function numberedPages(
  context: PrintContext,
  header: Frame,
  note = "",
): { room: Size; pagesOf(bodies: Iterable<Frame>, bookmark?: string): Iterable<Page> } {
  const around = (number: number): HeaderFooter => ({
    header,
    footer: footer(context, note, context.words.plain("common.page-number", { page: number })),
  });
  return {
    room: bodySize(context, around(WIDEST_NUMBER)),
    *pagesOf(bodies, bookmark) {
      let number = 0;
      for (const body of bodies)
        yield page(context, around(++number), body, number === 1 ? bookmark : undefined);
    },
  };
}

/** Refuses a run that is too long, before any of it is made. */
export function checkPageCount(pages: number, option: string): void {
  if (pages <= MAX_PAGES) return;
  const [asked, most] = [pages, MAX_PAGES].map((count) => count.toLocaleString("en"));
  throw refusal("common.problems.too-many-pages", { pages: asked, most }, { option });
}

/** The same context on other paper, whose margins may differ. */
export const onPaper = (context: PrintContext, paper: Paper): PrintContext => ({
  ...context,
  paper,
  theme: createTheme({ ...context.theme, paper }),
});

/** Large print is half as large again already. */
const LARGE_PRINT = 1.5;

/**
 * A context in which large paper is laid out as if it were about A4, or `roomier` times that, and then magnified.
 * So type, grids, rules and margins all grow alike.
 */
export function enlarged(context: PrintContext, roomier = 1): PrintContext {
  const { paper, theme } = context;
  const zoom = enlargement(paper) / roomier / (theme.largePrint ? LARGE_PRINT : 1);
  if (zoom <= 1 || paper.zoom) return context;
  return onPaper(context, { ...paper, width: paper.width / zoom, height: paper.height / zoom, zoom });
}
