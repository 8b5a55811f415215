// The figures that the markbook, its workbook and the reports share.
import { LEVELS, type Level } from "../../puzzles/puzzle.ts";
import { type Book, rightOn, type Sheet } from "../../records/class/book.ts";
import type { Score } from "../../records/class/levels.ts";
import type { Wording } from "../../wording/wording.ts";

/** Over those of the sheets that have a score. */
export function totalOf(sheets: readonly Sheet[]): Score {
  const scored = sheets.filter((sheet) => rightOn(sheet) !== undefined);
  return {
    score: Math.round(100 * scored.reduce((sum, sheet) => sum + (rightOn(sheet) ?? 0), 0)) / 100,
    outOf: scored.reduce((sum, { puzzles }) => sum + puzzles.length, 0),
  };
}

/** The sheets of each level that has a score, from the lowest. */
export const scoredByLevel = (sheets: readonly Sheet[]): { level: Level; sheets: Sheet[] }[] =>
  LEVELS.map((level) => ({
    level,
    sheets: sheets.filter((sheet) => sheet.level === level && rightOn(sheet) !== undefined),
  })).filter(({ sheets }) => sheets.length > 0);

/** With the language's own decimal mark. A whole number needs no formatter, which is slow to make. */
export const formatScore = ({ language }: Wording, score: number): string =>
  Number.isInteger(score)
    ? String(score)
    : score.toLocaleString([language, "en"], {
        maximumFractionDigits: 2,
        numberingSystem: "latn",
        useGrouping: false,
      });

export const weeksCovered = (words: Wording, { weeks }: Book): string =>
  words.plain("class.weeks", { count: weeks.length });
