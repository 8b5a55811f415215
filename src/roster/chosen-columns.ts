// The columns that a user names: by heading, by letter, or by number from 1.

import { keyOf } from "../basics/fold.ts";
import { kebab } from "../basics/letter-case.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { formatColumn, parseColumn } from "../tables/rows.ts";
import { kindOf } from "./headings.ts";
import type { NameColumns } from "./names.ts";

/** Enough for two given names and two family names. */
const MAX_NAME_COLUMNS = 4;

const isPlace = (choice: string): boolean => /^(?:\d+|[a-z]{1,2})$/i.test(choice);

export function columnsCalled(heading: string, headings: readonly string[]): number[] {
  const key = (text: string): string => keyOf(text) || text;
  return headings.flatMap((cell, column) => (cell && key(cell) === key(heading) ? column : []));
}

/** A heading may itself hold a comma. */
function nameChoices(choice: string, headings: readonly string[]): string[] {
  const parts = choice.split(/[,+]/).map((part) => part.trim());
  return !parts.every(isPlace) && columnsCalled(choice, headings).length > 0 ? [choice] : parts;
}

/** Whether the user chose the names by a heading that is among these cells. */
export const isChosenHeader = (choice: string, cells: readonly string[]): boolean =>
  nameChoices(choice, cells).some((part) => !isPlace(part) && columnsCalled(part, cells).length > 0);

export function chosenNames(choice: string, headings: readonly string[], width: number): NameColumns {
  const columns = nameChoices(choice, headings).map((part) => chosenColumn("name", part, headings, width));
  if (columns.length > MAX_NAME_COLUMNS || new Set(columns).size < columns.length) {
    const values = { column: quote(choice), max: MAX_NAME_COLUMNS };
    throw refusal("roster.problems.name-columns", values, { option: "nameColumn" });
  }
  const [first, second, ...rest] = columns;
  if (second !== undefined) return { given: [first], family: [second], rest };
  return kindOf(headings[first]) === "familyFirst" ? { familyFirst: [first] } : { whole: [first] };
}

/** The one column that is meant for `key`, such as "level". A heading comes before a letter, and after a number. */
export function chosenColumn(
  key: string,
  choice: string,
  headings: readonly string[],
  width: number,
): number {
  const meant = /^\d+$/.test(choice) ? [Number(choice) - 1] : columnsCalled(choice, headings);
  if (meant.length === 0 && isPlace(choice)) meant.push(parseColumn(choice));
  if (meant.length === 1 && meant[0] >= 0 && meant[0] < width) return meant[0];
  const [column, option] = [quote(choice), `${key}Column`];
  const flag = `--${kebab(key)}-column`;
  if (meant.length > 1) {
    const letters = meant.map(formatColumn).join(", ");
    throw refusal("roster.problems.same-heading", { column, flag, letters }, { option });
  }
  throw refusal(
    "roster.problems.no-column",
    { column, flag, width, last: formatColumn(width - 1) },
    { option },
  );
}
