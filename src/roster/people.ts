import { DotboxError } from "../error.ts";
import { type Columns, chooseColumns } from "./columns.ts";
import { parseLevel } from "./levels.ts";
import { HIGHEST_LEVEL, MOST_NAME_CHARACTERS, MOST_PEOPLE } from "./limits.ts";
import { listColumns, nameIn, withoutListMarks } from "./names.ts";
import { whyLeftOut } from "./non-people.ts";
import type { Person, Roster, RosterOptions, Skipped } from "./roster.ts";
import { followsGap, formatColumn, isWords, type Row, tooManyPeople } from "./rows.ts";
import type { Table } from "./tables.ts";

/** A table's rows, sorted into people and the rest. Nothing is refused yet, as this may not be the table to read. */
export interface Listing {
  readonly table: Table;
  readonly columns: Columns;
  readonly entries: readonly { readonly name: string; readonly row: Row }[];
  readonly skipped: readonly Skipped[];
}

export function listPeople(table: Table, options: RosterOptions): Listing {
  const { header } = table;
  const columns = chooseColumns(table, options);
  const headerName = header && nameIn(header, columns.name);
  const ownRows = table.body
    .map(({ number, cells }) => ({ number, cells: cells.slice(0, columns.beside) }))
    .filter((row) => row.cells.some(Boolean));
  const rows = withoutListMarks(ownRows, columns.name);

  const entries: { name: string; row: Row }[] = [];
  const skipped: Skipped[] = [];
  if (header && columns.beside !== undefined) {
    skipped.push({
      row: header.number,
      reason: `another table, from column ${formatColumn(columns.beside)} on`,
    });
  }
  rows.forEach((row, index) => {
    const name = nameIn(row, columns.name);
    const isLast = index === rows.length - 1 || followsGap(rows, index + 1);
    const isHeader = name !== "" && name.toLowerCase() === headerName?.toLowerCase();
    const reason = isHeader ? "the header again" : whyLeftOut(row, name, columns, isLast);
    if (reason) skipped.push({ row: row.number, reason });
    else entries.push({ name, row });
  });
  return { table, columns, entries, skipped };
}

/** The roster of a listing, once each name and level has been checked. */
export function checkPeople(listing: Listing, options: RosterOptions): Roster {
  const { table, columns, entries, skipped } = listing;
  const { source } = options;
  if (entries.length > MOST_PEOPLE) throw tooManyPeople(source);
  const level = options.levels === false ? undefined : columns.level;
  const people = entries.map(({ name, row }): Person => {
    const where = `${source}, row ${row.number}`;
    if (name.length > MOST_NAME_CHARACTERS && [...name].length > MOST_NAME_CHARACTERS) {
      throw new DotboxError(
        `${where}: the name is longer than ${MOST_NAME_CHARACTERS} characters.`,
        "shorten it, or choose the column of names with --name-column.",
      );
    }
    if (options.nameColumn === undefined && table.header && spillsOver(row, table.header, columns)) {
      throw new DotboxError(
        `${where} has more cells than the header, so a comma may have cut its name in two.`,
        'put the name in quotes, as in "Alder, Ada", or say where names are with --name-column.',
      );
    }
    return { name, level: level === undefined ? null : levelIn(row.cells[level], where), row: row.number };
  });
  const name = listColumns(columns.name).map(formatColumn);
  return {
    people,
    skipped: [...skipped],
    columns: { name, level: level === undefined ? null : formatColumn(level) },
  };
}

function spillsOver({ cells }: Row, header: Row, { name }: Columns): boolean {
  const isLonger = cells.slice(header.cells.length).some(Boolean);
  return isLonger && name.whole.some((column) => isWords(cells[column + 1] ?? ""));
}

function levelIn(cell: string, where: string): number | null {
  const level = parseLevel(cell);
  if (level !== undefined) return level;
  // Only a short number is shown: in the wrong column, the cell could be a password.
  const shown = /^-?\d{1,3}(?:[.,]\d{1,2})?$/.test(cell) ? ` ${cell}` : "";
  throw new DotboxError(
    `${where}: the level${shown} is not a whole number from 1 to ${HIGHEST_LEVEL}.`,
    "mend it or leave it empty; or choose another column with --level-column, or none with --level-column none.",
  );
}
