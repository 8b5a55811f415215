import { AmbiguityError, flaggedColumn, flaggedNameColumns } from "./flags.ts";
import { columnsHeaded, type Kind } from "./headings.ts";
import { parseLevel } from "./levels.ts";
import { guessedNameColumns, headedNameColumns } from "./name-columns.ts";
import { listColumns, type NameColumns } from "./names.ts";
import type { RosterOptions } from "./roster.ts";
import { formatColumn, holdsForMost, keyOf, sampleOf, type Table, usedColumns } from "./rows.ts";

/** What a table's columns hold, counted from 0. */
export interface Columns {
  readonly name: NameColumns;
  /** Found even when levels are not wanted, as a level is a sign of a person. */
  readonly level?: number;
  readonly role: readonly number[];
  readonly status: readonly number[];
  readonly cancelled: readonly number[];
  /** Whether the table has one column and no more. */
  readonly isPlainList: boolean;
}

/** What the flags say, and for the rest what the header says or the cells suggest. */
export function chooseColumns(table: Table, options: RosterOptions): Columns {
  const headed = (kind: Kind): number[] => columnsHeaded(table.header?.cells ?? [], kind);
  const name = nameColumns(table, options);
  const levels = table.header ? headed("level") : guessedLevels(table, name);
  return {
    name,
    level: options.levels === false ? levels[0] : levelColumn(table, levels, options),
    role: headed("role"),
    status: headed("status"),
    cancelled: headed("cancelled"),
    isPlainList: usedColumns(table).length === 1,
  };
}

function nameColumns(table: Table, { source, nameColumn }: RosterOptions): NameColumns {
  if (nameColumn !== undefined) return flaggedNameColumns(nameColumn, table, source);
  return table.header
    ? headedNameColumns(table.header.cells, table.body, source)
    : guessedNameColumns(table, source);
}

function levelColumn(table: Table, found: readonly number[], options: RosterOptions): number | undefined {
  const { source, levelColumn: choice } = options;
  if (choice !== undefined) {
    return keyOf(choice) === "none" ? undefined : flaggedColumn("--level-column", choice, table, source);
  }
  if (found.length <= 1) return found[0];
  throw new AmbiguityError(
    `${source} is ambiguous: the levels could be in column ${found.map(formatColumn).join(" or ")}.`,
    `say which with --level-column ${formatColumn(found[0])}, or read none with --level-column none.`,
  );
}

/** With no header, levels are read only from a last column that stands alone after the names and looks like them. */
function guessedLevels(table: Table, name: NameColumns): number[] {
  const after = usedColumns(table).filter((column) => column > Math.max(...listColumns(name)));
  const isNoLevel = (cell: string): boolean => parseLevel(cell) === undefined;
  return after.length === 1 && !holdsForMost(sampleOf(table.body, after[0]), isNoLevel) ? after : [];
}
