// What a cell or a column looks like.

import { LEVELS } from "../puzzles/puzzle.ts";
import { filledCells, type Row } from "../tables/rows.ts";
import { BLANKS, isOneOf } from "./words.ts";

/** A column is judged by so many rows. */
export const SAMPLE_ROWS = 200;

export const isLone = (row: Row): boolean => filledCells(row).length === 1;

/** Whether a cell is words, as a name is, and not a number, a code or an address. */
export const isWords = (cell = ""): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);

export const holdsForMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter((item) => test(item)).length > items.length / 2;

export const filledIn = (rows: readonly Row[], column: number): string[] =>
  rows.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells[column] || []);

/** "Ada Alder (new to the class)" is a person, whatever the brackets say. */
export const withoutRemark = (text: string): string => text.slice(0, 300).replace(/ \(.*\)$/, "");

/** Reads "3", "3.0", "3,0" or "Level 3". A blank gives null, and anything else undefined. */
export function parseLevel(cell = ""): number | null | undefined {
  if (/^[-–—.?]*$/.test(cell) || isOneOf(BLANKS, cell)) return null;
  const digits = cell.normalize("NFKC").replace(/^'|^(?:level|niveau|stufe|nivel|l) ?/i, "");
  return LEVELS.find((level) => level === Number(digits.replace(",", ".")));
}
