import { AmbiguityError, flaggedColumn, flaggedNameColumns } from "./flags.ts";
import { type Kind, parseHeading } from "./headings.ts";
import { parseLevel } from "./levels.ts";
import { guessedNameColumns, headedNameColumns, namesInFull } from "./name-columns.ts";
import { listColumns, type NameColumns, NO_NAME_COLUMNS } from "./names.ts";
import type { RosterOptions } from "./roster.ts";
import { formatColumn, holdsForMost, keyOf, type Row, sampleOf } from "./rows.ts";
import type { Table } from "./tables.ts";

/** What a table's columns hold, counted from 0. */
export interface Columns {
  readonly name: NameColumns;
  /** Found even when levels are not wanted, as a level is a sign of a person. */
  readonly level?: number;
  readonly role: readonly number[];
  readonly status: readonly number[];
  readonly cancelled: readonly number[];
  /** How many columns have a heading or, with no header, anything at all. */
  readonly width: number;
  /** Where another table starts, to the right of this one. */
  readonly beside?: number;
}

/** What the flags say, and for the rest what the header says or the cells suggest. */
export function chooseColumns(table: Table, options: RosterOptions): Columns {
  const { source, nameColumn, levelColumn } = options;
  const { body } = table;
  const extent = body.reduce(
    (most, row) => Math.max(most, row.cells.length),
    table.header?.cells.length ?? 0,
  );
  const choices = { header: table.header, width: extent, source };
  const flagged = nameColumn === undefined ? undefined : flaggedNameColumns(nameColumn, choices);
  const [from, beside] = spanOf(table.header?.cells ?? [], flagged);
  const header = table.header && {
    number: table.header.number,
    cells: table.header.cells.slice(0, beside).fill("", 0, from),
  };
  const headed = (kind: Kind): number[] =>
    (header?.cells ?? []).flatMap((cell, column) => (parseHeading(cell)?.kind === kind ? [column] : []));
  const used = Array.from({ length: extent }, (_, column) => column).filter((column) =>
    header ? header.cells[column] : sampleOf(body, column).length > 0,
  );

  let name: NameColumns;
  if (flagged) name = asNameColumns(flagged, headed("familyFirst"));
  else name = header ? headedNameColumns(header, body, source) : guessedNameColumns(body, extent, source);

  let levels = header ? headed("level") : guessedLevels(body, used, name);
  if (options.levels !== false && levelColumn !== undefined) {
    levels = keyOf(levelColumn) === "none" ? [] : [flaggedColumn("--level-column", levelColumn, choices)];
  }
  if (options.levels !== false && levels.length > 1) {
    throw new AmbiguityError(
      `${source} is ambiguous: the levels could be in column ${levels.map(formatColumn).join(" or ")}.`,
      `say which with --level-column ${formatColumn(levels[0])}, or read none with --level-column none.`,
    );
  }
  const [role, status, cancelled] = [headed("role"), headed("status"), headed("cancelled")];
  return { name, level: levels[0], role, status, cancelled, width: used.length, beside };
}

function asNameColumns([first, second]: readonly number[], familyFirst: readonly number[]): NameColumns {
  if (second !== undefined) return { ...NO_NAME_COLUMNS, given: [first], family: [second] };
  return { ...NO_NAME_COLUMNS, whole: [first], isFamilyFirst: familyFirst.includes(first) };
}

/** With no header, levels are read only from a last column that stands alone after the names and looks like them. */
function guessedLevels(body: readonly Row[], used: readonly number[], name: NameColumns): number[] {
  const after = used.filter((column) => column > Math.max(...listColumns(name)));
  const isNoLevel = (cell: string): boolean => parseLevel(cell) === undefined;
  return after.length === 1 && !holdsForMost(sampleOf(body, after[0]), isNoLevel) ? after : [];
}

/** Of tables that stand side by side, where the one to read starts, and where the next does. */
function spanOf(headings: readonly string[], flagged: readonly number[] = [0]): [number, number | undefined] {
  let from = 0;
  for (;;) {
    const width = firstTableWidth(headings.slice(from));
    if (width === undefined) return [from, undefined];
    if (from + width > Math.max(...flagged)) return [from, from + width];
    from += width;
  }
}

/** Another table starts after an empty column, or where the headings start over, if both sides have names. */
function firstTableWidth(headings: readonly string[]): number | undefined {
  const first = headings.findIndex(Boolean);
  for (let column = first + 1; column < Math.min(headings.length, 100); column++) {
    const left = headings.slice(first, column);
    const startsOver = left.length > 1 && left.every((cell, i) => cell === headings[column + i]);
    const hasDetails = left.some((cell) => !/name|given|family/.test(parseHeading(cell)?.kind ?? ""));
    const isEdge = headings[column] && (headings[column - 1] === "" || (startsOver && hasDetails));
    if (isEdge && namesInFull(left) && namesInFull(headings.slice(column))) return column;
  }
  return undefined;
}
