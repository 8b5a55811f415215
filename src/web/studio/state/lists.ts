// Each form's list of names, as the user has seen and mended it. It lasts as long as the tab.

import * as z from "zod/mini";
import { base64, fromBase64 } from "../../../basics/bytes.ts";
import { type Cells, MARKS_HEADINGS } from "../../../materials/worksheet/marks.ts";
import { tidyName } from "../../../roster/names.ts";
import { formatCsv } from "../../../tables/write-csv.ts";
import type { Printable } from "../catalogue.ts";
import type { ListEntry, Reading, Source } from "../worker/list.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Removals } from "./removals.ts";
import type { Shelf } from "./shelf.ts";

export interface Entry extends ListEntry {
  /** What the user has changed. It stays when the file is read in another way. */
  readonly edits?: { readonly cells?: Cells; readonly isIncluded?: boolean };
}

/** The file that was last given, and what was made of it. */
export interface Origin extends Omit<Reading, "entries">, Omit<Source, "bytes"> {
  /** In Base64. */
  readonly content: string;
  /** False if nobody has been found in it yet, so that the entries are still those of an earlier file. */
  readonly isTaken: boolean;
}

/** What the equal command calls the list. */
export const LIST_FILE = "class.csv";

const NONE: readonly Entry[] = [];

const entriesSchema = z.array(
  z.custom<Entry>((entry) => z.object({ cells: z.record(z.string(), z.string()) }).safeParse(entry).success),
);
const originSchema = z.custom<Origin>(
  (origin) => z.object({ content: z.string() }).safeParse(origin).success,
);

export const isListed = ({ isIncluded, cells }: ListEntry): boolean => isIncluded && !!cells.name?.trim();

export const peopleIn = (entries: readonly ListEntry[]): Cells[] =>
  entries.filter(isListed).map(({ cells }) => ({ ...cells, name: tidyName(cells.name) }));

/** The columns besides the name. Scores come only with a marks file, so other lists are spared their columns. */
export function columnsOf({ listColumns }: Printable, entries: readonly ListEntry[]): string[] {
  const hasScores = entries.some(({ cells }) => "score" in cells && cells.outOf);
  return listColumns.filter((column) => hasScores || (column !== "score" && column !== "outOf"));
}

/** The list as a roster. The studio's pages are made from this very text, so the command makes the same ones. */
export function formatList(printable: Printable, entries: readonly ListEntry[], language: string): string {
  const people = peopleIn(entries);
  const filled = columnsOf(printable, entries).filter((column) => people.some((cells) => cells[column]));
  // With a second column there is always a separator, so a comma in a name is never taken for one.
  const columns = [...new Set(["name", "level", ...filled])];
  const headings = columns.map((column) => (MARKS_HEADINGS as Cells)[column] ?? column);
  const rows = people.map((cells) => columns.map((column) => cells[column] ?? ""));
  return formatCsv([headings, ...rows], language);
}

export class Lists {
  constructor(
    private readonly tab: Shelf,
    private readonly removals: Removals,
  ) {}

  entries(form: string): readonly Entry[] {
    return this.tab.get(`${form}/list`, entriesSchema) ?? NONE;
  }

  origin(form: string): Origin | undefined {
    return this.tab.get(`${form}/origin`, originSchema);
  }

  /** The last file again, to be read by another choice. */
  source(form: string, choice: Source["choice"]): Source {
    const { name = "", content = "" } = this.origin(form) ?? {};
    return { name, bytes: fromBase64(content), choice };
  }

  /** A reading that finds nobody leaves the list as it is. Another reading of the same rows keeps the user's edits. */
  take(form: string, { bytes, ...source }: Source, { entries, ...reading }: Reading): void {
    const [earlier, content] = [this.origin(form), base64(bytes)];
    const isSameRows =
      !!earlier?.isTaken && earlier.content === content && earlier.table.sheet === reading.table.sheet;
    const origin: Origin = { ...source, ...reading, content, isTaken: isSameRows || entries.length > 0 };
    if (entries.length === 0) this.tab.set(`${form}/origin`, origin);
    else if (isSameRows) this.write(form, withEdits(entries, this.entries(form)), origin);
    else this.replace(form, entries, origin);
  }

  replace(form: string, entries: readonly Entry[], origin?: Origin): void {
    if (this.entries(form).length === 0) this.write(form, entries, origin);
    else this.removals.around("studio.removed.by-list", form, () => this.write(form, entries, origin));
  }

  remove(form: string): void {
    this.removals.around("studio.removed.list", form, () => this.write(form));
  }

  /** Types or pastes cells, from one row down. Rows past the end are added. */
  fill(form: string, first: number, rows: readonly Cells[]): void {
    const entries = [...this.entries(form)];
    for (const [offset, cells] of rows.entries())
      entries[first + offset] = edited(entries[first + offset] ?? { cells: {}, isIncluded: true }, { cells });
    const write = (): void => this.tab.set(`${form}/list`, entries);
    if (rows.length > 1) this.removals.around("studio.removed.by-paste", form, write);
    else write();
  }

  include(form: string, index: number, isIncluded: boolean): void {
    const entries = this.entries(form);
    this.tab.set(`${form}/list`, entries.with(index, edited(entries[index], { isIncluded })));
  }

  /** Enough to know the list again, with no name in it. Only names and levels decide who gets which puzzles. */
  summary(form: string): { people: number; list: string } {
    const people = peopleIn(this.entries(form)).map(({ name, level = "" }) => [name, level.trim()]);
    return { people: people.length, list: fingerprintOf(JSON.stringify(people)) };
  }

  notePrinted(form: string): void {
    this.tab.put(`${form}/printed-list`, this.tab.text(`${form}/list`) ?? "[]");
  }

  hasPrinted(form: string): boolean {
    return this.tab.text(`${form}/printed-list`) !== undefined;
  }

  returnToPrinted(form: string): void {
    const printed = this.tab.text(`${form}/printed-list`);
    if (printed !== undefined && printed !== this.tab.text(`${form}/list`))
      this.write(form, JSON.parse(printed));
  }

  private write(form: string, entries?: readonly Entry[], origin?: Origin): void {
    this.tab.set(`${form}/list`, entries);
    this.tab.set(`${form}/origin`, origin);
  }
}

function edited(
  entry: Entry,
  { cells, isIncluded = entry.edits?.isIncluded }: NonNullable<Entry["edits"]>,
): Entry {
  return {
    ...entry,
    cells: { ...entry.cells, ...cells },
    isIncluded: isIncluded ?? entry.isIncluded,
    edits: { cells: { ...entry.edits?.cells, ...cells }, isIncluded },
  };
}

/** People who were added by hand, and edited rows that the new reading lacks, follow the rest. */
function withEdits(fresh: readonly Entry[], earlier: readonly Entry[]): Entry[] {
  const editsByRow = new Map(earlier.map(({ row, edits }) => [row, edits]));
  const rows = new Set(fresh.map(({ row }) => row));
  const reread = fresh.map((entry) => {
    const edits = editsByRow.get(entry.row);
    return edits ? edited(entry, edits) : entry;
  });
  return [...reread, ...earlier.filter(({ row, edits }) => edits && !rows.has(row))];
}
