// Where the tables are among a worksheet's rows.

import { keyOf } from "../basics/fold.ts";
import { filledCells, type Row, type Worksheet } from "../tables/rows.ts";
import { filledIn, isLone, isWords } from "./cells.ts";
import { isChosenHeader } from "./chosen-columns.ts";
import { isNameHeading, isPersonWord, isSureHeading, kindOf, namesInFull } from "./headings.ts";
import { isNoteRow, mayBeTitle } from "./left-out.ts";

export interface Table {
  readonly sheet: Worksheet;
  readonly header?: Row;
  readonly body: readonly Row[];
  /** Whether another table stands to its left or right. That one's cells are emptied here. */
  readonly hasNeighbour?: boolean;
}

/** How far a first header is looked for, and then more tables, down and across. */
const REACH = { rows: 100, tables: 20, columns: 100 };

/** From top to bottom, and from left to right. */
export function* tablesIn(sheet: Worksheet, nameColumn?: string): Generator<Table> {
  let header = firstHeader(sheet.rows.slice(0, REACH.rows), nameColumn);
  let rest = sheet.rows.slice(header ? sheet.rows.indexOf(header) + 1 : 0);
  for (let count = 0; count < REACH.tables && sheet.rows.length > 0; count++) {
    const next = nextHeader(rest, header);
    const body = next < 0 ? rest : rest.slice(0, hasCaption(rest, next) ? next - 1 : next);
    yield* header ? sideBySide(sheet, header, body) : [{ sheet, body }];
    if (next < 0) return;
    [header, rest] = [rest[next], rest.slice(next + 1)];
  }
}

const headingCount = ({ cells }: Row): number => cells.filter(kindOf).length;

/** The row with the heading that the user chose; or one that heads names; or a first row that heads other things. */
function firstHeader(top: readonly Row[], nameColumn?: string): Row | undefined {
  const first = top.findIndex((row) => !isTitle(row));
  const headsOtherThings = (row: Row): boolean =>
    isSureHeading(filledCells(row)[0]) || labelsFigures(top, first);
  return (
    top.find(({ cells }) => nameColumn && isChosenHeader(nameColumn, cells)) ??
    top.find(
      (row, at) => headsNames(row, at <= first) && !holdsRole(row, top) && !isUpperTier(row, top[at + 1]),
    ) ??
    top.find((row, at) => at === first && headsOtherThings(row))
  );
}

const isTitle = (row: Row): boolean => isNoteRow(row) || (isLone(row) && mayBeTitle(filledCells(row)[0]));

/** A heading such as "Player" could be somebody's name. It counts only in the first row, or beside another. */
function headsNames(row: Row, isFirst = false): boolean {
  const heading = row.cells.find(isNameHeading);
  if (!heading || row.cells.some((cell) => /\w@\w/.test(cell))) return false;
  if (isLone(row)) return isSureHeading(heading) || (isFirst && !isTitle(row));
  return !isTitle(row) && (isSureHeading(heading) || isFirst || headingCount(row) > 1);
}

/** "student" is a role, and no heading, if it is said of two people. */
function holdsRole({ cells }: Row, top: readonly Row[]): boolean {
  const column = cells.findIndex(isNameHeading);
  const isOfAnother = (other: Row): boolean =>
    other.cells[column] === cells[column] && other.cells[0] !== cells[0];
  return isPersonWord(cells[column]) && !kindOf(cells[0]) && top.some(isOfAnother);
}

/** Whether a row has headings for names that no person's row would have, as it might "Student" or "Player". */
function plainlyHeadsNames({ cells }: Row): boolean {
  const headings = cells.filter((cell) => isNameHeading(cell) && !isPersonWord(cell));
  return headings.some(isSureHeading) || namesInFull(headings);
}

/** "Pupils" or "Pupil | Contact" may stand above "First name | Last name | Phone". */
function isUpperTier(row: Row, next?: Row): boolean {
  if (!next) return false;
  const [first, ...others] = filledCells(next);
  const isHeader =
    plainlyHeadsNames(next) ||
    (others.length > 0 && !!kindOf(first) && headingCount(next) > 1 && headsNames(next));
  return isHeader && (isLone(row) || (plainlyHeadsNames(next) && headingCount(next) > headingCount(row)));
}

/** Whether a row is all words, and one of them stands above a column of numbers. */
function labelsFigures(rows: readonly Row[], at: number): boolean {
  const words = filledCells(rows[at]);
  // In "Ada Alder | absent", the word stands for a mark. A header's cells all start alike.
  const startAlike = new Set(words.map((cell) => /^\p{Ll}/u.test(cell))).size === 1;
  if (words.length === 1 || !startAlike || !words.every(isWords)) return false;
  const below = rows.slice(at + 1, at + REACH.rows);
  const holdsFigures = (cells: string[]): boolean => cells.length > 0 && !cells.some(isWords);
  return rows[at].cells.some((cell, column) => cell !== "" && holdsFigures(filledIn(below, column)));
}

/** Where the next table starts, or -1. A gap alone ends nothing, since people leave them in a list. */
function nextHeader(rows: readonly Row[], header?: Row): number {
  const top = (header ?? rows.at(0))?.cells ?? [];
  const column = top.findIndex(header?.cells.some(isNameHeading) ? isNameHeading : isWords);
  const hasFullNames = !!rows.at(0)?.cells[column]?.includes(" ");

  return rows.findIndex((row, at) => {
    const name = row.cells[column] ?? "";
    const isSetOff = followsGap(rows, at) || isCaption(rows, at - 1);
    // A printed report repeats its header on each page.
    if (header && name === top[column] && row.cells.every((cell, each) => !cell || cell === top[each]))
      return isSetOff && !rows.slice(Math.max(0, at - 3), at).some(hasPageNumber);
    const isHeadings =
      isSureHeading(name) || (!name && row.cells.some(isSureHeading)) || filledCells(row).every(kindOf);
    if (isHeadings && headingCount(row) > 1 && plainlyHeadsNames(row)) return true;
    if (!isSetOff || (isLone(row) && !followsGap(rows, at))) return false;
    if (isHeadings) return row.cells.some(isSureHeading) && filledCells(row).every(isWords);
    return hasFullNames && !name.includes(" ") && labelsFigures(rows, at);
  });
}

const hasPageNumber = ({ cells }: Row): boolean => /\b(?:page|seite|p[aá]gina) \d/i.test(cells.join(" "));

const followsGap = (rows: readonly Row[], at: number): boolean =>
  at > 0 && rows[at].number > rows[at - 1].number + 1;

const isCaption = (rows: readonly Row[], at: number): boolean =>
  at > 0 && isLone(rows[at]) && (followsGap(rows, at) || isNoteRow(rows[at]));

/** In a plain list, a line with a gap below it is the last name, and no caption of the next table. */
const hasCaption = (rows: readonly Row[], header: number): boolean =>
  isCaption(rows, header - 1) && !(followsGap(rows, header) && isLone(rows[0]));

/** The one table under a header row, or the several that share it. */
function* sideBySide(sheet: Worksheet, header: Row, body: readonly Row[]): Generator<Table> {
  const headings = header.cells.slice(0, REACH.columns);
  const starts = [0];
  for (let start = 1; start < headings.length; start++)
    if (areTwoTables(headings.slice(starts.at(-1), start), headings.slice(start))) starts.push(start);
  if (starts.length === 1) return yield { sheet, header, body };

  for (const [index, start] of starts.entries()) {
    const cut = (row: Row): Row => ({
      ...row,
      cells: row.cells.slice(0, starts[index + 1]).fill("", 0, start),
    });
    const own = body.map(cut).filter(({ cells }) => cells.some(Boolean));
    yield { sheet, header: cut(header), body: own, hasNeighbour: true };
  }
}

/** Both have names, and an empty column parts them or the headings start over. "Name, Name" may be one person. */
function areTwoTables(left: readonly string[], right: readonly string[]): boolean {
  const startsOver =
    left.every((cell, column) => keyOf(cell) === keyOf(right[column] ?? "")) && !left.every(isNameHeading);
  return right[0] !== "" && (left.at(-1) === "" || startsOver) && namesInFull(left) && namesInFull(right);
}
