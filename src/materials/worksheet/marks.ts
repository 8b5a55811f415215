// The marks file: a roster with a place for each score, from which next week's sheets are made.

import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import type { Person, RosterOptions } from "../../roster/read.ts";
import { formatCsv } from "../../roster/write.ts";
import type { KeysUnder, Values } from "../../wording/wording.ts";

/** A pupil's row, under the keys that a program gives a person. */
export type Cells = Readonly<Record<string, string>>;

/** They are the same in every language, since scripts read them too. */
const HEADINGS = {
  name: "Name",
  level: "Level",
  outOf: "Out of",
  score: "Score",
  lang: "Language",
  largePrint: "Large print",
};

type Column = keyof typeof HEADINGS;

export const MARKS_ENDING = "-marks.csv";

/** It has the columns for pupils' needs only if somebody has one. */
export function formatMarks(rows: readonly Cells[], language: string): string {
  const columns = Object.entries(HEADINGS).filter(
    ([key], index) => index < 4 || rows.some((row) => row[key]),
  );
  const body = rows.map((row) => columns.map(([key]) => row[key] ?? ""));
  return formatCsv([columns.map(([, heading]) => heading), ...body], language);
}

interface NeedsColumns {
  readonly langColumn?: string;
  readonly largePrintColumn?: string;
}

/** What to read from a roster, besides names and levels. */
export const furtherColumns = (chosen: NeedsColumns = {}): RosterOptions["further"] => ({
  outOf: { headings: [HEADINGS.outOf] },
  score: { headings: [HEADINGS.score] },
  lang: { headings: [HEADINGS.lang], column: chosen.langColumn },
  largePrint: { headings: [HEADINGS.largePrint], column: chosen.largePrintColumn },
});

/** Only a marks file gives needs unasked: in a school's own list, "Language" may be the one spoken at home. */
export function cellsMeant(cells: Cells = {}, chosen: NeedsColumns = {}): Cells {
  if ("outOf" in cells && "score" in cells) return cells;
  const isUnasked = (key: string): boolean =>
    (key === "lang" && !chosen.langColumn) || (key === "largePrint" && !chosen.largePrintColumn);
  return Object.fromEntries(Object.entries(cells).filter(([key]) => !isUnasked(key)));
}

/** Words or a figure. Nothing else is shown: in the wrong column, a cell could be a password. */
const PLAIN_CELL = /^[\p{L} -]*$|^[\d ,./%-]{1,7}$/u;

/** The error for what a person has in one column. */
export function badCell(
  { name, row, cells = {} }: Person,
  column: Column,
  [fault, hint]: readonly [string, string],
  key: KeysUnder<"marking.problems.">,
  values?: Values,
): DotboxError {
  const shown = PLAIN_CELL.test(cells[column]) ? quote(cells[column]) : "the cell";
  return new DotboxError(
    `the roster, row ${row} (${quote(name)}): under ${HEADINGS[column]}, ${shown} ${fault}.`,
    hint,
    { option: "roster", key: `marking.problems.${key}`, values: { ...values, name } },
  );
}
