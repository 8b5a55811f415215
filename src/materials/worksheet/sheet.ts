// A pupil's pages. Nothing here knows an answer's value, or shows a level.

import { PAPERS } from "../../typeset/frame/paper.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { GAP } from "./cells.ts";
import { fitRows } from "./fit.ts";
import { sheetHeader } from "./header.ts";
import type { SheetContext } from "./languages.ts";
import { type Draw, pupilPages } from "./pupil-pages.ts";
import { rowsOf } from "./rows.ts";
import type { SheetSet } from "./sheet-set.ts";

/** On small paper the type may shrink this far, to 10 pt, if a pupil then needs only one sheet. */
const SMALLER_TYPE = 10 / 12;

/** Draws sheets in one context. Pupils who need another, such as large print, need another of these. */
export function sheetPages(context: SheetContext, set: SheetSet): Draw {
  const { theme, paper } = context;
  const isSmall = paper.width * paper.height < 0.75 * PAPERS.a4.width * PAPERS.a4.height;
  const usual = pagesIn(context, set);
  if (!isSmall || theme.largePrint) return usual;

  const compact = pagesIn(
    { ...context, theme: { ...createTheme(theme, SMALLER_TYPE), small: theme.small } },
    set,
  );
  return (pupil) => {
    const roomy = usual(pupil);
    const tight = roomy.length > 2 ? compact(pupil) : roomy;
    return tight.length <= 2 ? tight : roomy;
  };
}

function pagesIn(context: SheetContext, set: SheetSet): Draw {
  const note = set.note(context);
  const withCodes = `${note}\u00a0· ${context.words.plain("worksheet.codes")}`;
  const frameFor = pupilPages(context, sheetHeader(context, set.highest, set.puzzles), note, withCodes);
  return (pupil) => {
    const { width, heightOf, pagesOf } = frameFor(pupil);
    const room = { width, height: heightOf(0) };
    const rows = rowsOf(context, set.puzzlesOf(pupil), room);
    return pagesOf(fitRows(context, rows, heightOf), GAP * context.theme.em);
  };
}
