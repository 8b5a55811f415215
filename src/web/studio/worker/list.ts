// A class list as the page shows it: the top of the file, the columns that were taken, and every row's fate.

import { leftOutWarning } from "../../../materials/people.ts";
import { type Cells, furtherColumns } from "../../../materials/worksheet/marks.ts";
import type { Problem } from "../../../problem/problem.ts";
import { GROUPS } from "../../../records/event/format.ts";
import { surveyRoster } from "../../../roster/read.ts";
import type { Roster, RosterOptions } from "../../../roster/roster.ts";
import { formatColumn } from "../../../tables/rows.ts";

export interface ListEntry {
  readonly cells: Cells;
  readonly isIncluded: boolean;
  /** Its row in the file, and why it was left out at first. */
  readonly row?: number;
  readonly reason?: Problem;
}

/** The letters of the columns of an event's sections and teams. */
export type Groups = Partial<Record<(typeof GROUPS)[number], string>>;

export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What the user has said in place of the guess. */
  readonly choice?: Pick<RosterOptions, "nameColumn" | "levelColumn" | "sheetName" | "encoding"> & {
    readonly groups?: Groups;
  };
}

export interface SourceTable extends Pick<Roster, "sheets" | "sheet" | "encoding"> {
  readonly letters: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly names: readonly string[];
  readonly level?: string;
  /** Those of scores and needs. */
  readonly further: readonly string[];
  readonly groups?: Groups;
}

export interface Reading {
  readonly entries: readonly ListEntry[];
  readonly table: SourceTable;
  /** Why nobody could be taken. Another choice of column, worksheet or encoding may mend it. */
  readonly doubt?: Problem;
  /** What to check by eye, such as the letters of a guessed encoding. */
  readonly notes: readonly Problem[];
}

const ROWS_SHOWN = 4;
const MAX_COLUMNS_SHOWN = 60;

export async function readList({ name, bytes, choice }: Source): Promise<Reading> {
  const groups = GROUPS.map((key) => [key, { headings: [key], column: choice?.groups?.[key] }]);
  const options = {
    ...choice,
    source: name,
    further: { ...furtherColumns(), ...Object.fromEntries(groups) },
  };
  const guess = await surveyRoster(bytes, options);
  // A level that means nothing is no reason to refuse the list: here it can be mended.
  const roster = guess.refusal ? await surveyRoster(bytes, { ...options, levelUse: "ignored" }) : guess;
  const hasChoice = roster.rows.length > 0 || roster.sheets.length > 1;
  if (roster.refusal && !hasChoice) throw roster.refusal;
  const table = tableOf({ ...roster, columns: guess.columns });
  return {
    table,
    entries: roster.refusal ? [] : entriesOf(roster, table),
    doubt: roster.refusal?.problems[0],
    notes: [...roster.notices, ...roster.warnings],
  };
}

function tableOf({ rows, header = 0, columns, sheets, sheet, encoding }: Roster): SourceTable {
  const top = rows
    .filter(({ number }) => number >= header)
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => cells);
  const width = Math.min(MAX_COLUMNS_SHOWN, Math.max(0, ...top.map(({ length }) => length)));
  const letters = Array.from({ length: width }, (_, column) => formatColumn(column));
  const { section, team, ...further } = columns.further;
  return {
    letters,
    rows: top,
    names: columns.name,
    level: columns.level ?? undefined,
    further: Object.values(further),
    groups: { section, team },
    sheets,
    sheet,
    encoding,
  };
}

function entriesOf({ people, skipped, rows }: Roster, { letters, level = "" }: SourceTable): ListEntry[] {
  const levels = new Map(rows.map(({ number, cells }) => [number, cells[letters.indexOf(level)] ?? ""]));
  const taken = people.map(({ name, level, row, cells }) => ({
    row,
    isIncluded: true,
    cells: { ...cells, name, level: String(level ?? levels.get(row)) },
  }));
  const leftOut = skipped
    .filter(({ sheet }) => sheet === undefined)
    .map((entry) => ({
      row: entry.row,
      isIncluded: false,
      reason: leftOutWarning(entry),
      cells: { name: entry.name, level: entry.name && (levels.get(entry.row) ?? "") },
    }));
  return [...taken, ...leftOut].sort((a, b) => a.row - b.row);
}
