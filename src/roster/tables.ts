import { flaggedHeadings } from "./flags.ts";
import { countHeadings, headsNames, isNameHeading, isSureHeading, parseHeading } from "./headings.ts";
import { isNote, isTitle } from "./non-people.ts";
import type { RosterOptions } from "./roster.ts";
import { filledCells, followsGap, holdsForMost, isLone, isWords, keyOf, type Row, sampleOf } from "./rows.ts";

/** A run of a sheet's rows. */
export interface Table {
  readonly header?: Row;
  readonly body: readonly Row[];
}

/** How far down a sheet its first header is looked for. */
const MOST_TITLE_ROWS = 100;

/** A sheet's tables, from the top. Titles belong to none. */
export function* tablesIn(rows: readonly Row[], options: RosterOptions): Generator<Table> {
  let start = firstHeader(rows, options);
  if (start < 0) {
    const first = firstBelowTitles(rows);
    if (first < 0) return;
    start = first;
    if (!isUnknownHeader(rows[first], rows.slice(first + 1))) {
      start = endOfTable(rows, first);
      yield { body: withoutNextTitle(rows.slice(first, start), rows[start]) };
    }
  }
  while (start < rows.length) {
    const header = rows[start];
    const end = endOfTable(rows, start, header);
    yield { header, body: withoutNextTitle(rows.slice(start + 1, end), rows[end]) };
    start = end;
  }
}

const repeats = (row: Row, header: Row): boolean =>
  header.cells.every((heading, column) => keyOf(heading) === keyOf(row.cells[column] ?? ""));

function firstHeader(rows: readonly Row[], options: RosterOptions): number {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const flagged = flaggedHeadings(options);
  const named = top.findIndex((row) =>
    row.cells.some((cell) => cell !== "" && flagged.includes(keyOf(cell))),
  );
  if (named >= 0) return named;
  const first = firstBelowTitles(rows);
  return top.findIndex((row, index) => {
    if (!headsNames(row)) return false;
    const column = row.cells.findIndex((cell) => isNameHeading(parseHeading(cell)));
    const heading = row.cells[column];
    // "student" is a role if the rows around it say the same.
    if (!isLone(row) && [index - 1, index + 1].some((i) => isRoleIn(rows[i], column, heading))) return false;
    if (countHeadings(row) > 1) return true;
    // "Name: | Autumn Cup" is a label and its value.
    if (heading.endsWith(":") && filledCells(row).length === 2 && !row.cells[column + 1]?.endsWith(":"))
      return false;
    return index <= first || isSureHeading(heading);
  });
}

const isRoleIn = (row: Row | undefined, column: number, role: string): boolean =>
  row?.cells[column] === role && !isSureHeading(filledCells(row)[0]);

/** Above rows of three cells or more, a lone cell is a title whatever it says. */
function firstBelowTitles(rows: readonly Row[]): number {
  const isWide = holdsForMost(rows.slice(0, MOST_TITLE_ROWS), (row) => filledCells(row).length > 2);
  return rows.findIndex((row) => !isTitle(row) && !(isWide && isLone(row)));
}

/** Whether a row is a header with no heading for names: it opens with a heading, or has words above numbers. */
function isUnknownHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.length === 1) return isSureHeading(cells[0]);
  if (isSureHeading(cells[0])) return true;
  // In "Ada Alder | absent", the word stands for a mark: a header's cells all start alike.
  const isCasedAlike = new Set(cells.map((cell) => /^\p{Ll}/u.test(cell))).size === 1;
  return (
    isCasedAlike &&
    cells.every(isWords) &&
    row.cells.some((cell, column) => cell && holdsFigures(below, column))
  );
}

function holdsFigures(rows: readonly Row[], column: number): boolean {
  const sample = sampleOf(rows, column);
  return sample.length > 0 && !sample.some(isWords);
}

/** Where the next header is. An empty row alone ends nothing: people leave them in the middle of a list. */
function endOfTable(rows: readonly Row[], start: number, header?: Row): number {
  const known = header?.cells.findIndex((cell) => isNameHeading(parseHeading(cell))) ?? -1;
  const nameColumn = known >= 0 ? known : (header ?? rows[start]).cells.findIndex(isWords);
  const opening = rows.slice(header ? start + 1 : start, start + 20);

  const opensTable = (row: Row, index: number): boolean => {
    const above = rows[index - 1];
    const isCaptioned =
      index > start + 1 && (isTitle(above) || (isLone(above) && followsGap(rows, index - 1)));
    const isSetOff = followsGap(rows, index) || (isCaptioned && !isLone(row));
    const cell = row.cells[nameColumn] ?? "";
    if (header && cell === header.cells[nameColumn] && repeats(row, header)) {
      return (isSetOff || isCaptioned) && !rows.slice(Math.max(start, index - 3), index).some(isPageNumber);
    }
    const hasNoName = cell === "" || parseHeading(cell) !== undefined;
    if (hasNoName && isMostlyHeadings(row)) return isSetOff || (headsNames(row) && !isLone(row));
    if (!isSetOff || rows[index + 1]?.number !== row.number + 1 || !filledCells(row).every(isWords))
      return false;
    const earlier = opening.filter(({ number }) => number < row.number);
    return isSureHeading(cell) || isStrangeHeader(row, earlier);
  };
  for (let index = start + 1; index < rows.length; index++) if (opensTable(rows[index], index)) return index;
  return rows.length;
}

function isMostlyHeadings(row: Row): boolean {
  const cells = filledCells(row);
  return cells.length === 1 ? isSureHeading(cells[0]) : countHeadings(row) > cells.length / 2;
}

/** Unknown headings are words where the table had figures. But so is "absent" in "Birch | Ben | absent". */
function isStrangeHeader(row: Row, above: readonly Row[]): boolean {
  const labels = filledCells(row).filter((cell) => /^\p{Lu}\S*$/u.test(cell));
  const hadFigures = row.cells.filter((cell, column) => cell !== "" && holdsFigures(above, column)).length;
  // The column of names is the only other one, and had more than single words in it.
  const hadWholeNames = above.every(({ cells }) => cells.some((cell) => isWords(cell) && cell.includes(" ")));
  return hadFigures > 0 && labels.length === hadFigures + 1 && hadWholeNames;
}

const isPageNumber = (row: Row): boolean =>
  row.cells.some((cell) => /\b(?:page|seite|p[aá]gina) \d/i.test(cell));

/** A lone cell after a gap, at the end of a table, is the title of the next. */
function withoutNextTitle(body: readonly Row[], nextHeader: Row | undefined): readonly Row[] {
  const last = body.at(-1);
  if (!nextHeader || !last || !isLone(last) || !followsGap(body, body.length - 1)) return body;
  const isCaption =
    last.number + 1 === nextHeader.number || !body.every(isLone) || isNote(filledCells(last)[0]);
  return isCaption ? body.slice(0, -1) : body;
}
