// The columns that a user names: by heading, by letter, or by number from 1.

import type { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { kindOf } from "../clues/headings.ts";
import { refusal } from "../problems.ts";
import { formatColumn, keyOf, parseColumn } from "../rows.ts";
import type { NameColumns } from "./names.ts";

const isPlace = (choice: string): boolean => /^(?:\d+|[a-z]{1,2})$/i.test(choice);

export function columnsCalled(heading: string, header: readonly string[]): number[] {
  const key = (text: string): string => keyOf(text) || text;
  return header.flatMap((cell, column) => (cell && key(cell) === key(heading) ? column : []));
}

/** The one or two columns in --name-column. A heading may itself hold a comma. */
function nameChoices(choice: string, header: readonly string[]): string[] {
  const parts = choice.split(/[,+]/).map((part) => part.trim());
  return !parts.every(isPlace) && columnsCalled(choice, header).length > 0 ? [choice] : parts;
}

/** Whether --name-column gives one of these cells as a heading. That shows which row is the header. */
export const namesHeading = (choice: string, cells: readonly string[]): boolean =>
  nameChoices(choice, cells).some((part) => !isPlace(part) && columnsCalled(part, cells).length > 0);

export function flaggedNames(choice: string, header: readonly string[], width: number): NameColumns {
  const parts = nameChoices(choice, header);
  const [first, second] = parts.map((part) => flaggedColumn("name", part, header, width));
  if (parts.length > 2 || first === second) throw refusal("name-columns", { column: quote(choice) });
  if (second !== undefined) return { given: [first], family: [second] };
  return kindOf(header[first]) === "familyFirst" ? { familyFirst: [first] } : { whole: [first] };
}

/** The one column that is meant for `key`, such as "level". */
export function flaggedColumn(key: string, choice: string, header: readonly string[], width: number): number {
  // A heading comes before a letter, but not before a number.
  const meant = /^\d+$/.test(choice) ? [Number(choice) - 1] : columnsCalled(choice, header);
  if (meant.length === 0 && isPlace(choice)) meant.push(parseColumn(choice));
  if (meant.length === 1 && meant[0] >= 0 && meant[0] < width) return meant[0];
  const flag = `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}-column`;
  const letters = meant.length > 1 ? meant.map(formatColumn).join(" or ") : "";
  const values = { column: quote(choice), flag, letters, width, last: formatColumn(width - 1) };
  throw refusal(letters ? "same-heading" : "no-column", values, `${key}Column`);
}

/** Asks the user to choose between the first two of these columns. */
export const unclear = (kind: "unclear-names" | "unclear-levels", [first, second]: number[]): DotboxError =>
  refusal(kind, { first: formatColumn(first), second: formatColumn(second) });
