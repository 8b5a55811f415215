import { flaggedHeadings } from "./flags.ts";
import { countHeadings, headsNames, isNameHeading, isSureHeading, parseHeading } from "./headings.ts";
import { isNote, isTitle } from "./non-people.ts";
import type { RosterOptions } from "./roster.ts";
import {
  filledCells,
  followsGap,
  holdsForMost,
  isLone,
  isWords,
  keyOf,
  type Row,
  sampleOf,
  type Table,
} from "./rows.ts";
import { sideBySide } from "./side-by-side.ts";

/** How many rows are looked at to find a header, or to judge one. */
const NEAR_ROWS = 100;

/** A sheet's tables, from the top. Titles belong to none. */
export function* tablesIn(rows: readonly Row[], options: RosterOptions): Generator<Table> {
  const flagged = flaggedHeadings(options);
  const isFlagged = (row?: Row): boolean => !!row?.cells.some((cell) => flagged.includes(keyOf(cell)));
  const top = rows.slice(0, NEAR_ROWS);
  const first = options.keepAll ? 0 : firstBelowTitles(top);

  let start = top.findIndex(isFlagged);
  if (start < 0) start = top.findIndex((_, index) => isKnownHeader(top, index, index <= first));
  let isHeaded = start >= 0;
  if (!isHeaded) {
    if (first < 0) return;
    start = first;
    isHeaded = isSureHeading(filledCells(top[first])[0]) || labelsFigures(top, first);
  }
  while (start < rows.length) {
    const end = endOfTable(rows, start, isHeaded);
    const body = withoutNextTitle(rows.slice(isHeaded ? start + 1 : start, end), rows[end]);
    const tables = isHeaded ? sideBySide(rows[start], body) : [{ body }];
    yield* isFlagged(rows[start]) ? tables.filter(({ header }) => isFlagged(header)) : tables;
    [start, isHeaded] = [end, true];
  }
}

function firstBelowTitles(top: readonly Row[]): number {
  const isWide = holdsForMost(top, (row) => filledCells(row).length > 2);
  const dated = top.filter((row) => /^\d\d?\p{L}$| 20\d\d$/u.test(filledCells(row)[0]));
  const isOddOneOut = (row: Row): boolean => dated.length === 1 && dated[0] === row;
  // Above wide rows, a lone cell is a title whatever it says. So is "4B" or "Open 2026" above plain names.
  return top.findIndex((row) => !isTitle(row) && !(isLone(row) && (isWide || isOddOneOut(row))));
}

/** Whether a row has a heading for names. One that could be a name counts only at the top, or beside another. */
function isKnownHeader(rows: readonly Row[], index: number, isAtTop: boolean): boolean {
  const row = rows[index];
  if (!headsNames(row)) return false;
  const column = row.cells.findIndex(isNameHeading);
  const heading = row.cells[column];
  // "student" is a role if a row beside it says the same of somebody.
  const hasRole = (other?: Row): boolean =>
    other?.cells[column] === heading && !isSureHeading(filledCells(other)[0]);
  if (isLone(row)) return isAtTop || isSureHeading(heading);
  if (hasRole(rows[index - 1]) || hasRole(rows[index + 1])) return false;
  return countHeadings(row) > 1 || (!isTitle(row) && (isAtTop || isSureHeading(heading)));
}

/** Whether a row is a header in unknown words: it is all words, and one of them stands above numbers. */
function labelsFigures(rows: readonly Row[], index: number): boolean {
  const cells = filledCells(rows[index]);
  // In "Ada Alder | absent", the word stands for a mark: a header's cells all start alike.
  const isCasedAlike = new Set(cells.map((cell) => /^\p{Ll}/u.test(cell))).size === 1;
  if (cells.length === 1 || !isCasedAlike || !cells.every(isWords)) return false;
  const below = rows.slice(index + 1, index + NEAR_ROWS);
  return rows[index].cells.some((cell, column) => {
    const sample = sampleOf(below, column);
    return cell !== "" && sample.length > 0 && !sample.some(isWords);
  });
}

/** Where the next header is. An empty row alone ends nothing: people leave them in the middle of a list. */
function endOfTable(rows: readonly Row[], start: number, isHeaded: boolean): number {
  const top = rows[start].cells;
  const column = top.findIndex(isHeaded && top.some(isNameHeading) ? isNameHeading : isWords);
  const firstName = rows[isHeaded ? start + 1 : start]?.cells[column] ?? "";

  function opensTable(row: Row, index: number): boolean {
    const above = rows[index - 1];
    const isAfterGap = followsGap(rows, index);
    const isCaptioned = index > start + 1 && isLone(above) && (followsGap(rows, index - 1) || isTitle(above));
    const isSetOff = isAfterGap || (isCaptioned && !isLone(row));
    const cell = row.cells[column] ?? "";
    if (isHeaded && cell === top[column] && keyOf(row.cells.join()) === keyOf(top.join())) {
      // A printed report repeats its header on each page, and is still one table.
      return (isAfterGap || isCaptioned) && !rows.slice(Math.max(start, index - 3), index).some(isPageNumber);
    }
    const hasNoName = cell === "" || parseHeading(cell) !== undefined;
    if (hasNoName && isMostlyHeadings(row)) return isSetOff || (headsNames(row) && !isLone(row));
    if (!isSetOff || rows[index + 1]?.number !== row.number + 1) return false;
    // Below names of two words, a single word may be a heading.
    const isOutOfPlace = firstName.includes(" ") && !cell.includes(" ");
    return isSureHeading(cell) ? filledCells(row).every(isWords) : isOutOfPlace && labelsFigures(rows, index);
  }
  let end = start + 1;
  while (end < rows.length && !opensTable(rows[end], end)) end++;
  return end;
}

const isPageNumber = (row: Row): boolean => /\b(?:page|seite|p[aá]gina) \d/i.test(row.cells.join(" "));

function isMostlyHeadings(row: Row): boolean {
  const cells = filledCells(row);
  return cells.some(isSureHeading) && countHeadings(row) > cells.length / 2;
}

/** A lone cell after a gap, at the end of a table, is the title of the next. */
function withoutNextTitle(body: readonly Row[], nextHeader: Row | undefined): readonly Row[] {
  const last = body.at(-1);
  if (!nextHeader || !last || !isLone(last) || !followsGap(body, body.length - 1)) return body;
  const isCaption =
    last.number + 1 === nextHeader.number || !body.every(isLone) || isNote(filledCells(last)[0]);
  return isCaption ? body.slice(0, -1) : body;
}
