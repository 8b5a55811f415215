import { DotboxError, quote } from "../error.ts";
import { columnsHeaded } from "./headings.ts";
import { type NameColumns, NO_NAME_COLUMNS } from "./names.ts";
import type { RosterOptions } from "./roster.ts";
import { formatColumn, keyOf, parseColumn, type Table, widthOf } from "./rows.ts";

/** A table that lists people, but needs a flag to say which columns to read. */
export class AmbiguityError extends DotboxError {}

const isPlace = (choice: string): boolean => /^(?:\d+|[a-z]{1,2})$/i.test(choice);

const partsOf = (choice: string): string[] => choice.split(/[,+]/).map((part) => part.trim());

/** The keys of the headings that --name-column may mean: they show which row is the header. */
export function flaggedHeadings({ nameColumn }: RosterOptions): string[] {
  if (nameColumn === undefined || partsOf(nameColumn).every(isPlace)) return [];
  return [nameColumn, ...partsOf(nameColumn).filter((part) => !isPlace(part))].map(keyOf).filter(Boolean);
}

/** The one or two columns that --name-column means. A heading may itself hold a comma. */
export function flaggedNameColumns(choice: string, table: Table, source: string): NameColumns {
  const isOne = !partsOf(choice).every(isPlace) && matching(choice, table).length > 0;
  const parts = isOne ? [choice] : partsOf(choice);
  const [first, second] = parts.map((part) => flaggedColumn("--name-column", part, table, source));
  if (parts.length > 2 || first === second) {
    throw new DotboxError(
      `--name-column ${quote(choice)} does not name one column or two.`,
      "give the column of whole names, or the given and then the family name, such as --name-column B,A.",
    );
  }
  if (second !== undefined) return { ...NO_NAME_COLUMNS, given: [first], family: [second] };
  const isFamilyFirst = columnsHeaded(table.header?.cells ?? [], "familyFirst").includes(first);
  return { ...NO_NAME_COLUMNS, whole: [first], isFamilyFirst };
}

/** The column that a heading, a number from 1 or a letter means. A heading comes first, unless it is a number. */
export function flaggedColumn(flag: string, choice: string, table: Table, source: string): number {
  const width = widthOf(table);
  const isNumber = /^\d+$/.test(choice);
  const matches = isNumber ? [] : matching(choice, table);
  if (matches.length > 1) {
    throw new DotboxError(
      `${source} has more than one column headed ${quote(choice)}.`,
      `give ${flag} its letter: ${matches.map(formatColumn).join(" or ")}.`,
    );
  }
  const column = matches[0] ?? (isNumber ? Number(choice) - 1 : isPlace(choice) ? parseColumn(choice) : -1);
  if (column >= 0 && column < width) return column;
  throw new DotboxError(
    `${source} has no column ${quote(choice)}.`,
    `give ${flag} a heading, a number from 1 to ${width}, or a letter from A to ${formatColumn(width - 1)}.`,
  );
}

function matching(choice: string, { header }: Table): number[] {
  const key = (text: string): string => keyOf(text) || text;
  return (header?.cells ?? []).flatMap((cell, column) => (cell && key(cell) === key(choice) ? [column] : []));
}
