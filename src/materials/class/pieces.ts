// The pieces of a class's paper, and their names. Nothing here lays out a page.
import { type Book, sheetOf } from "../../records/class/book.ts";
import { type Edition, editionOf } from "../edition.ts";

/** A week's sheets, key and marks workbook; or, with `only`, a reprint for these names or sheet numbers. */
export interface WeekPiece {
  readonly week: number;
  readonly only?: readonly string[];
}

export type Piece = WeekPiece | "markbook" | "reports";

export const weekStem = (week: number): string => `week-${week}`;

export const marksName = (week: number): string => `${weekStem(week)}-marks.xlsx`;

/** What a report of the first so many weeks says. A correction changes it, and a later week does not. */
export function reportEdition({ pupils, weeks }: Book, count = weeks.length): Edition {
  const rows = weeks.slice(0, count).map((week) =>
    pupils.flatMap((pupil) => {
      const sheet = sheetOf(week, pupil);
      return sheet ? [[pupil.name, sheet.level, sheet.mark]] : [];
    }),
  );
  return editionOf(String(count), rows);
}
