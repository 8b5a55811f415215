import { DotboxError } from "../error.ts";
import { type Columns, chooseColumns } from "./columns.ts";
import { countHeadings, isSureHeading, parseHeading } from "./headings.ts";
import { listColumns, nameIn, withoutListMarks } from "./names.ts";
import { whyLeftOut } from "./non-people.ts";
import type { RosterOptions, Skipped } from "./roster.ts";
import type { Row, Table } from "./rows.ts";
import { tablesIn } from "./tables.ts";

/** A row that names somebody. */
export interface Entry {
  readonly name: string;
  readonly row: Row;
}

/** A table's rows, sorted into people and the rest. Names and levels are not yet checked. */
export interface Listing {
  readonly table: Table;
  readonly columns: Columns;
  readonly entries: Entry[];
  readonly skipped: Skipped[];
}

/** The first table in a sheet that lists people. All other rows count as left out. */
export function firstListing(rows: readonly Row[], options: RosterOptions): Listing {
  let first: Listing | undefined;
  for (const table of tablesIn(rows, options)) {
    const listing = listTable(table, options);
    const isTrusted = table.header !== undefined || options.nameColumn !== undefined;
    if (listing.entries.length > 0 && (isTrusted || readsAsNames(listing))) {
      const skipped = [...listing.skipped, ...outside(table, rows)].sort((a, b) => a.row - b.row);
      return { ...listing, skipped };
    }
    first ??= listing;
  }
  throw nobodyIn(first, options.source);
}

function listTable(table: Table, options: RosterOptions): Listing {
  const columns = chooseColumns(table, options);
  const heading = table.header && nameIn(table.header, columns.name).toLowerCase();
  const listing: Listing = { table, columns, entries: [], skipped: [] };
  withoutListMarks(table.body, columns.name).forEach((row, index, rows) => {
    const name = nameIn(row, columns.name);
    const isHeader = name !== "" && name.toLowerCase() === heading;
    const doubt =
      options.keepAll && name !== "" ? undefined : whyLeftOut(row, name, columns, rows[index + 1]);
    const reason = isHeader ? "the header again" : doubt;
    if (reason) listing.skipped.push({ row: row.number, reason });
    else listing.entries.push({ name, row });
  });
  return listing;
}

/** With no header to vouch for them, lines of prose or of code must not pass for people, nor "Name Level". */
function readsAsNames({ entries, table }: Listing): boolean {
  const words = entries[0].name.split(" ");
  if (words.length > 1 && words.every(parseHeading) && words.some(isSureHeading)) return false;
  const isOther = (name: string): boolean =>
    name.split(" ").length > 8 || /[;{}]$| = |\w[=:] ?\S|^\d{4}-/.test(name);
  return entries.filter(({ name }) => !isOther(name)).length >= table.body.length / 2;
}

function outside({ header, body, hasNeighbour }: Table, rows: readonly Row[]): Skipped[] {
  const [first, last] = [(header ?? body[0]).number, body[body.length - 1].number];
  const reasonFor = (row: number): string | undefined => {
    if (row < first) return header ? "above the header" : "a title or a note";
    if (row > last) return "part of another table";
    if (row !== header?.number) return undefined;
    if (hasNeighbour) return "another table, beside the one that was read";
    // A first row of "Kind" or "Player" may be somebody.
    return header.cells.some(isSureHeading) || countHeadings(header) > 1 ? undefined : "taken for the header";
  };
  return rows.flatMap(({ number: row }) => {
    const reason = reasonFor(row);
    return reason ? [{ row, reason }] : [];
  });
}

function nobodyIn(listing: Listing | undefined, source: string): DotboxError {
  const header = listing?.table.header;
  if (!listing || !header || listColumns(listing.columns.name).length === 0) {
    const where = header ? ` in row ${header.number}` : "";
    return new DotboxError(
      `${source} does not look like a roster: no column of names was found${where}.`,
      'head the names "Name", or say where they are with --name-column, such as --name-column A.',
    );
  }
  const [skipped] = listing.skipped;
  return new DotboxError(
    skipped
      ? `${source} lists nobody: every row was left out (row ${skipped.row}: ${skipped.reason}).`
      : `${source} has a header in row ${header.number}, but nobody below it.`,
    "list one person on each row below the header, or choose other columns with --name-column.",
  );
}
