// What the marks show about each kind of puzzle. A bare score does not say which puzzles were wrong, so only what
// follows for certain is counted.
import { TYPE_NAMES, type TypeName } from "../../puzzles/puzzle.ts";
import { type Book, type Pupil, rightOn, type Sheet, sheetOf } from "./book.ts";

/** Of `tried` puzzles, at least so many were right, and at least so many wrong. */
export interface Tally {
  readonly type: TypeName;
  readonly tried: number;
  readonly right: number;
  readonly wrong: number;
}

function tallyOf(sheet: Sheet, type: TypeName): Tally {
  const { puzzles, mark } = sheet;
  const tried = puzzles.filter((puzzle) => puzzle.type === type).length;
  if (typeof mark === "object") {
    const wrong = mark.wrong.filter((number) => puzzles[number - 1].type === type).length;
    return { type, tried, right: tried - wrong, wrong };
  }
  const score = rightOn(sheet) ?? 0;
  const right = Math.floor(score - (puzzles.length - tried));
  return { type, tried, right: Math.max(0, right), wrong: Math.max(0, Math.floor(tried - score)) };
}

/** For each kind, easiest first, over the last `most` of these scored sheets that had it. */
function tallies(sheets: readonly Sheet[], most = Infinity): Tally[] {
  return TYPE_NAMES.flatMap((type) => {
    const each = sheets
      .map((sheet) => tallyOf(sheet, type))
      .filter(({ tried }) => tried > 0)
      .slice(-most);
    const sum = (key: "tried" | "right" | "wrong"): number =>
      each.reduce((total, tally) => total + tally[key], 0);
    return each.length > 0 ? { type, tried: sum("tried"), right: sum("right"), wrong: sum("wrong") } : [];
  });
}

export const scoredSheets = ({ weeks }: Book, pupil: Pupil): Sheet[] =>
  weeks.flatMap((week) => sheetOf(week, pupil) ?? []).filter((sheet) => rightOn(sheet) !== undefined);

export const kindsGotWrong = (sheet: Sheet): TypeName[] =>
  tallies([sheet])
    .filter(({ wrong }) => wrong > 0)
    .map(({ type }) => type);

/** A report goes by this many sheets of each kind, so that early slips are forgotten. */
const RECENT_SHEETS = 3;

/** Secure is two thirds right, and two puzzles at least. Shaky is half wrong. */
export function kindsKnown(book: Book, pupil: Pupil): { secure: TypeName[]; shaky: TypeName[] } {
  const recent = tallies(scoredSheets(book, pupil), RECENT_SHEETS);
  return {
    secure: recent.filter(({ right, tried }) => right >= 2 && 3 * right >= 2 * tried).map(({ type }) => type),
    shaky: recent.filter(({ wrong, tried }) => 2 * wrong >= tried).map(({ type }) => type),
  };
}

/**
 * The class's tallies, from the sheets on which every answer is known. Full marks and zero are known too, but to
 * count them while other bare scores are left out would make each kind look easier than it is.
 */
export function classTallies({ weeks }: Book): { tallies: Tally[]; sheets: number } {
  const known = weeks.flatMap(({ sheets }) => {
    const scored = sheets.filter((sheet) => rightOn(sheet) !== undefined);
    const itemised = scored.filter(({ mark }) => typeof mark === "object");
    const isKnown = ({ mark, puzzles }: Sheet): boolean =>
      typeof mark === "object" || mark === 0 || mark === puzzles.length;
    return itemised.length > 0 && scored.every(isKnown) ? scored : itemised;
  });
  return { tallies: tallies(known), sheets: known.length };
}
