// A class list as the page shows it: the top of the file, the columns that were taken, and every row's fate.

import { cellsMeant, furtherColumns } from "../../../materials/worksheet/marks.ts";
import type { Remark } from "../../../problem/error.ts";
import { surveyRoster } from "../../../roster/read.ts";
import type { RosterOptions, Survey } from "../../../roster/roster.ts";
import { formatColumn } from "../../../roster/rows.ts";
import type { ListEntry } from "../state/class-list.ts";
import { asRemark } from "./job.ts";

export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What the user has said in place of the guess. */
  readonly choice?: Pick<RosterOptions, "nameColumn" | "levelColumn" | "sheetName" | "encoding">;
}

export interface SourceTable extends Pick<Survey, "sheets" | "sheet" | "encoding"> {
  readonly letters: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly names: readonly string[];
  readonly level?: string;
  /** Those of scores and needs. */
  readonly further: readonly string[];
}

export interface Reading {
  readonly entries: readonly ListEntry[];
  readonly table: SourceTable;
  /** Why nobody could be taken. Another choice of column, worksheet or encoding may mend it. */
  readonly doubt?: Remark;
}

const ROWS_SHOWN = 4;
const MAX_COLUMNS_SHOWN = 60;

export async function readList({ name, bytes, choice }: Source): Promise<Reading> {
  const options = { ...choice, source: name, further: furtherColumns() };
  const guess = await surveyRoster(bytes, options);
  // A level that means nothing is no reason to refuse the list: here it can be mended.
  const survey = guess.error ? await surveyRoster(bytes, { ...options, levelUse: "ignored" }) : guess;
  if (survey.error && survey.rows.length === 0 && survey.sheets.length < 2) throw survey.error;
  const table = tableOf({ ...survey, columns: guess.columns });
  return {
    table,
    entries: survey.error ? [] : entriesOf(survey, table),
    doubt: survey.error && asRemark(survey.error),
  };
}

function tableOf({ rows, header = 0, columns, sheets, sheet, encoding }: Survey): SourceTable {
  const top = rows
    .filter(({ number }) => number >= header)
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => cells);
  const width = Math.min(MAX_COLUMNS_SHOWN, Math.max(0, ...top.map(({ length }) => length)));
  const letters = Array.from({ length: width }, (_, column) => formatColumn(column));
  return {
    letters,
    rows: top,
    names: columns.name,
    level: columns.level ?? undefined,
    further: Object.values(cellsMeant(columns.further)),
    sheets,
    sheet,
    encoding,
  };
}

function entriesOf({ people, skipped, rows }: Survey, { letters, level = "" }: SourceTable): ListEntry[] {
  const levels = new Map(rows.map(({ number, cells }) => [number, cells[letters.indexOf(level)] ?? ""]));
  const taken = people.map(({ name, level, row, cells }) => ({
    row,
    isIncluded: true,
    cells: { ...cellsMeant(cells), name, level: String(level ?? levels.get(row)) },
  }));
  const leftOut = skipped
    .filter(({ sheet }) => sheet === undefined)
    .map(({ name, row, problem }) => ({
      row,
      isIncluded: false,
      reason: problem,
      cells: { name, level: name && (levels.get(row) ?? "") },
    }));
  return [...taken, ...leftOut].sort((a, b) => a.row - b.row);
}
