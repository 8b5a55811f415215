import { DotboxError, quote } from "../error.ts";
import { sheetsIn } from "./file.ts";
import { AmbiguityError } from "./flags.ts";
import { parseHeading } from "./headings.ts";
import { listColumns } from "./names.ts";
import { checkPeople, type Listing, listPeople } from "./people.ts";
import type { Roster, RosterOptions, Skipped } from "./roster.ts";
import { holdsForMost, keyOf, type Sheet } from "./rows.ts";
import { tablesIn } from "./tables.ts";
import { NOTE_SHEETS } from "./words.ts";

export type { Person, Roster, RosterOptions, Skipped } from "./roster.ts";

/** A sheet, and its first table of people or the reason that it has none. */
interface Attempt {
  readonly sheet: Sheet;
  readonly options: RosterOptions;
  readonly result: Listing | DotboxError;
}

/** The people in a file, from the first table that lists any, and all that was left out. */
export async function readRoster(bytes: Uint8Array, options: RosterOptions): Promise<Roster> {
  const sheets = await sheetsIn(bytes, options.source);
  const attempts = candidates(sheets, options).map((sheet) => {
    const source =
      sheets.length > 1 ? `${options.source}, worksheet ${quote(sheet.name ?? "")}` : options.source;
    return attempt(sheet, { ...options, source });
  });
  const chosen =
    attempts.find(isSurelyRoster) ?? attempts.find(({ sheet }) => !isNamedForNotes(sheet)) ?? attempts[0];
  if (!chosen) throw new DotboxError(`${options.source} is empty.`, "list one name on each row.");
  const { sheet, result } = chosen;
  if (result instanceof DotboxError) throw result;

  const roster = checkPeople(result, chosen.options);
  const inSheet = [...roster.skipped, ...outsideTable(sheet, result)].sort((a, b) => a.row - b.row);
  const skipped = sheets.flatMap((each) => (each === sheet ? inSheet : otherSheet(each)));
  return { ...roster, skipped, sheet: sheet.name };
}

/** The worksheet asked for, or else all that show. Empty ones are left out. */
function candidates(sheets: readonly Sheet[], { source, sheetName }: RosterOptions): Sheet[] {
  const names = sheets.flatMap((sheet) => sheet.name ?? []);
  if (sheetName === undefined) return sheets.filter((sheet) => !sheet.hidden && sheet.rows.length > 0);
  const sheet =
    sheets.find(({ name }) => name === sheetName) ??
    sheets.find(({ name }) => name !== undefined && keyOf(name) === keyOf(sheetName));
  if (sheet) return [sheet];
  throw new DotboxError(
    `${source} has no worksheet ${quote(sheetName)}.`,
    names.length > 0
      ? `give --sheet-name one of: ${names.map(quote).join(", ")}.`
      : "leave out --sheet-name: it is for .xlsx workbooks.",
  );
}

function attempt(sheet: Sheet, options: RosterOptions): Attempt {
  try {
    return { sheet, options, result: firstListing(sheet, options) };
  } catch (error) {
    if (error instanceof DotboxError) return { sheet, options, result: error };
    throw error;
  }
}

function firstListing(sheet: Sheet, options: RosterOptions): Listing {
  let first: Listing | undefined;
  for (const table of tablesIn(sheet.rows, options)) {
    const listing = listPeople(table, options);
    const isTrusted = table.header !== undefined || options.nameColumn !== undefined;
    if (listing.entries.length > 0 && (isTrusted || readsAsNames(listing))) return listing;
    first ??= listing;
  }
  throw nobodyIn(first, options.source);
}

/** With no header to vouch for them, lines of prose or of code must not pass for people. */
function readsAsNames({ entries, table }: Listing): boolean {
  const isOther = (name: string): boolean =>
    name.split(" ").length > 8 || /[;{}]$| = |\w[=:] ?\S|^\d{4}-/.test(name);
  const words = entries[0].name.split(" ");
  const isUnsplitHeader =
    words.length > 1 && words.every(parseHeading) && /^name|level$/i.test(entries[0].name);
  return !isUnsplitHeader && entries.filter(({ name }) => !isOther(name)).length >= table.body.length / 2;
}

function nobodyIn(listing: Listing | undefined, source: string): DotboxError {
  const header = listing?.table.header;
  if (!listing || !header || listColumns(listing.columns.name).length === 0) {
    return new DotboxError(
      `${source} does not look like a roster: no column of names was found${header ? ` in row ${header.number}` : ""}.`,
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

const isNamedForNotes = ({ name = "" }: Sheet): boolean =>
  NOTE_SHEETS.some((word) => keyOf(word) === keyOf(name));

/** A few words on a cover sheet can pass for names, so a worksheet with no header has more to prove. */
function isSurelyRoster({ sheet, result }: Attempt): boolean {
  // A list whose columns are ambiguous is still the first list: it is not passed over for a later one.
  if (result instanceof DotboxError) return result instanceof AmbiguityError && !isNamedForNotes(sheet);
  if (result.table.header) return true;
  const isCapitalised = ({ name }: { name: string }): boolean => !/(?:^| )\p{Ll}\S*$/u.test(name);
  return !isNamedForNotes(sheet) && result.entries.length > 1 && holdsForMost(result.entries, isCapitalised);
}

function outsideTable({ rows }: Sheet, { table }: Listing): Skipped[] {
  const first = (table.header ?? table.body[0]).number;
  const last = table.body[table.body.length - 1].number;
  return rows.flatMap(({ number: row }) => {
    if (row < first) return [{ row, reason: table.header ? "above the header" : "a title or a note" }];
    return row > last ? [{ row, reason: "part of another table" }] : [];
  });
}

function otherSheet({ name = "", hidden, rows }: Sheet): Skipped[] {
  if (rows.length === 0) return [];
  const reason = `the whole of the ${hidden ? "hidden " : ""}worksheet ${quote(name)}; --sheet-name reads it`;
  return [{ row: rows[0].number, reason, sheet: name }];
}
