// The marks file: a roster with a place for each score, from which next week's sheets are made.

import { quote, type Whereabouts } from "../../problem/problem.ts";
import type { Person, RosterOptions } from "../../roster/roster.ts";
import { formatCsv } from "../../tables/write-csv.ts";

/** A pupil's row, under the keys that a program gives a person. */
export type Cells = Readonly<Record<string, string>>;

/** They are the same in every language, since scripts read them too. */
export const MARKS_HEADINGS = {
  name: "Name",
  level: "Level",
  outOf: "Out of",
  score: "Score",
  lang: "Language",
  largePrint: "Large print",
};

export const MARKS_ENDING = "-marks.csv";

const NEEDS_COLUMNS = ["lang", "largePrint"];

/** It has the columns for pupils' needs only if somebody has one. */
export function formatMarks(rows: readonly Cells[], language: string): string {
  const columns = Object.entries(MARKS_HEADINGS).filter(
    ([key]) => !NEEDS_COLUMNS.includes(key) || rows.some((row) => row[key]),
  );
  const body = rows.map((row) => columns.map(([key]) => row[key] ?? ""));
  return formatCsv([columns.map(([, heading]) => heading), ...body], language);
}

export interface NeedsColumns {
  readonly langColumn?: string;
  readonly largePrintColumn?: string;
}

/** What to read from a roster, besides names and levels. */
export const furtherColumns = (chosen: NeedsColumns = {}): RosterOptions["further"] => ({
  outOf: { headings: [MARKS_HEADINGS.outOf] },
  score: { headings: [MARKS_HEADINGS.score], mayHoldPercentages: true },
  lang: { headings: [MARKS_HEADINGS.lang, "Lang", "Langue", "Sprache", "Idioma"], column: chosen.langColumn },
  largePrint: {
    headings: [MARKS_HEADINGS.largePrint, "Gros caractères", "Großdruck", "Grossdruck", "Letra grande"],
    column: chosen.largePrintColumn,
  },
});

/** Whoever has cells: a person from a roster, or a name with what was typed for it. */
export type Marked = Pick<Person, "name" | "cells" | "place">;

/** A message quotes a cell only if it is words, a figure or a date. In the wrong column, it could be a password. */
const PLAIN_CELL = /^[\p{L} -]*$|^[\d ,;./%()?-]{1,12}$|^\d\d?\W{1,2}\p{L}+$/u;

/** What a message says of somebody's cell, and where it points. */
export function aboutCell(
  { name, cells = {}, place }: Marked,
  column: keyof typeof MARKS_HEADINGS,
): [{ name: string; cell: string }, Whereabouts] {
  const cell = PLAIN_CELL.test(cells[column]) ? quote(cells[column]) : "…";
  return [
    { name: quote(name), cell },
    { option: "roster", place },
  ];
}
