// A spreadsheet turns what is typed as 5/6 into a date. This gets the two numbers back.

import { fold } from "../basics/fold.ts";

/** Each month's names in English, French, German and Spanish, as far as they tell it from the others. */
const MONTHS = [
  /^(?:jan|ene)/,
  /^fe[bv]/,
  /^m(?:ar|rz)/,
  /^a[pvb]r/,
  /^ma[yi]/,
  /^jui?n/,
  /^jui?l/,
  /^a(?:ug|ou|go)/,
  /^sep/,
  /^o[ck]t/,
  /^nov/,
  /^d(?:e[cz]|ic)/,
];

/** "5-Jun", "05. Jun", "May 6", "05/06/2026" or "2026-06-05", perhaps with a time. */
const DATE =
  /^(?:\d{4}[-/.])?(\d\d?|[a-z]{3,10})[-/. ]+(\d\d?|[a-z]{3,10})\.?(?:[-/., ]+\d{2,4})?(?: [\d:]+)?$/;

/** A date that has lost its format is a count of days. These are the years from 2009 to 2064. */
const SERIAL = /^[45]\d{4}$/;

const monthOf = (word: string): number => MONTHS.findIndex((month) => month.test(word)) + 1;

/** The day and the month of a date, in either order, since countries differ. "5/6" and "4.5" are not dates. */
export function dayAndMonth(cell: string): [number, number] | undefined {
  if (SERIAL.test(cell)) {
    const date = new Date(Date.UTC(1899, 11, 30 + Number(cell)));
    return [date.getUTCDate(), date.getUTCMonth() + 1];
  }
  const [, ...parts] = DATE.exec(fold(cell)) ?? [];
  if (parts.length === 0 || /^\d+\W+\d+\.?$/.test(cell)) return undefined;
  const [first, second] = parts.map((part) => Number(part) || monthOf(part));
  return first && second && /\d/.test(cell) ? [first, second] : undefined;
}

/** Whether a cell is a date as spreadsheets make them of 3/4: "03-Apr", "03. Apr", or in full in a recent year. */
export const isMadeDate = (cell: string): boolean =>
  /^\d\d?(?:-|\. )\p{L}{3,4}\.?$|^\p{L}{3}-\d\d$|(?:^|\D)20[2-9]\d(?:\D|$)/u.test(cell) &&
  dayAndMonth(cell) !== undefined;
