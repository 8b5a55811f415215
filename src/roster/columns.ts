// What each column holds: by the user's choice, or else by the headings, or else by the cells.

import { keyOf } from "../basics/fold.ts";
import { refusal } from "../problem/refusal.ts";
import { formatColumn, type Row } from "../tables/rows.ts";
import { filledIn, holdsForMost, parseLevel, SAMPLE_ROWS } from "./cells.ts";
import { chosenColumn, chosenNames, columnsCalled } from "./chosen-columns.ts";
import { columnsHeaded } from "./headings.ts";
import { isNoteRow } from "./left-out.ts";
import { namesByCells, namesByHeading } from "./name-columns.ts";
import { columnsIn, type NameColumns } from "./names.ts";
import type { RosterOptions } from "./roster.ts";

/** Counted from 0. */
export interface Columns {
  readonly name: NameColumns;
  /** Found even when levels are ignored, since a level is a sign of a person. */
  readonly level?: number;
  readonly further: readonly (readonly [key: string, column: number])[];
}

export function chooseColumns(
  header: Row | undefined,
  body: readonly Row[],
  options: RosterOptions,
): Columns {
  const { nameColumn, levelColumn, levelUse } = options;
  const headings = header?.cells ?? [];
  const sample = body.slice(0, SAMPLE_ROWS).filter((row) => !isNoteRow(row));
  const width = Math.max(headings.length, ...sample.map(({ cells }) => cells.length));
  const used = [...Array(width).keys()].filter((column) => filledIn(sample, column).length > 0);
  function chosen(key: string, choice?: string): number[] | undefined {
    if (choice === undefined) return undefined;
    return keyOf(choice) === "none" ? [] : [chosenColumn(key, choice, headings, width)];
  }

  const found = (): NameColumns => (header ? namesByHeading(headings, sample) : namesByCells(used, sample));
  const name = nameColumn === undefined ? found() : chosenNames(nameColumn, headings, width);

  const headed = header ? columnsHeaded(headings, "level") : levelsByCells(used, name, sample);
  const levels = levelUse === "ignored" ? headed.slice(0, 1) : (chosen("level", levelColumn) ?? headed);
  if (levels.length > 1) {
    const [first, second] = levels.map(formatColumn);
    throw refusal("roster.problems.unclear-levels", { first, second }, { option: "levelColumn" });
  }

  const further = Object.entries(options.further ?? {}).flatMap(([key, wanted]) => {
    const called = wanted.headings?.map((heading) => columnsCalled(heading, headings));
    const columns = chosen(key, wanted.column) ?? called?.find(({ length }) => length === 1) ?? [];
    return columns.map((column) => [key, column] as const);
  });
  return { name, level: levels[0], further };
}

/** With no header, levels are read only from a last column that stands alone after the names and looks like them. */
function levelsByCells(used: readonly number[], name: NameColumns, rows: readonly Row[]): number[] {
  const after = used.filter((column) => column > Math.max(...columnsIn(name)));
  const isNoLevel = (cell: string): boolean => parseLevel(cell) === undefined;
  return after.length === 1 && !holdsForMost(filledIn(rows, after[0]), isNoLevel) ? after : [];
}
