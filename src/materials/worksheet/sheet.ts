// A pupil's pages. Nothing here knows an answer's value, or shows a level.

import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { PAPERS } from "../../typeset/frame/paper.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { stack } from "../../typeset/layout/blocks.ts";
import { gapToFill } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";
import { bodySize, footer, type HeaderFooter, page, pageNumber, wholeSheets } from "../components/page.ts";
import { GAP } from "./cells.ts";
import { fitRows } from "./fit.ts";
import { firstHeader, laterHeader } from "./header.ts";
import { bookmarkOf } from "./labels.ts";
import { rowsOf } from "./rows.ts";
import type { Pupil, SheetSet } from "./sheet-set.ts";

type Draw = (pupil: Pupil) => readonly Page[];

/** On small paper the type may shrink this far, to 10 pt, if a pupil then needs only one sheet. */
const SMALLER_TYPE = 10 / 12;

/** Draws sheets in one context. Pupils who need another, such as large print, need another of these. */
export function sheetPages(context: PrintContext, set: SheetSet): Draw {
  const { theme, paper } = context;
  const isSmall = paper.width * paper.height < 0.75 * PAPERS.a4.width * PAPERS.a4.height;
  const smaller = { ...context, theme: { ...createTheme(theme, SMALLER_TYPE), small: theme.small } };
  const usual = pagesIn(context, set);
  const compact = isSmall && !theme.largePrint ? pagesIn(smaller, set) : undefined;

  return (pupil) => {
    const roomy = usual(pupil);
    const tight = roomy.length > 2 ? compact?.(pupil) : undefined;
    const pages = tight && tight.length <= 2 ? tight : roomy;
    return set.duplex ? wholeSheets(context, pages) : pages;
  };
}

function pagesIn(context: PrintContext, set: SheetSet): Draw {
  const gap = GAP * context.theme.em;
  const headerOf = firstHeader(context, set.highest, set.puzzles);
  const note = set.note(context);

  return (pupil) => {
    const headers: Frame[] = [headerOf(pupil), laterHeader(context, pupil)];
    const headerFooter = (index: number, count: number): HeaderFooter => ({
      header: headers[Math.min(index, 1)],
      footer: footer(context, note, pageNumber(context, index, count)),
    });
    // The footer is measured with the longest page number that a sheet could have.
    const { footer: longest } = headerFooter(98, 99);
    const [first, later] = headers.map((header) => bodySize(context, { header, footer: longest }));
    const heightOf = (index: number): number => (index === 0 ? first : later).height;

    const rows = rowsOf(
      context,
      set.puzzlesOf(pupil),
      first,
      (type) => set.hasExample?.(pupil, type) ?? true,
    );
    return fitRows(context, rows, heightOf).map((frames, index, all) => {
      const body = stack(frames, gapToFill(frames, heightOf(index), gap, 2.5 * gap))(first.width);
      const bookmark = index === 0 ? bookmarkOf(context, pupil) : undefined;
      return page(context, headerFooter(index, all.length), body, bookmark);
    });
  };
}
