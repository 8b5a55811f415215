import { countHeadings, headsNames } from "./headings.ts";
import { withoutListMark } from "./names.ts";
import { isNote } from "./non-people.ts";
import { cleanCell, filledCells, isWords, type Row } from "./rows.ts";
import { isOneOf, SUFFIXES } from "./words.ts";

/** The likelier first: a file with tabs or semicolons may well have commas inside its cells. */
const SEPARATORS = ["\t", ";", "|", ","];

/** A plain list is read as one column, by a separator that no text holds. */
export const NO_SEPARATOR = "\uffff";

/** The separator that brings out a header, or else the one that splits the most lines; or none. */
export function guessSeparator(start: string): string {
  const lines = start
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(0, 100);
  const [{ separator, rows, header, headings, parted }] = SEPARATORS.map((each) =>
    trySeparator(each, lines),
  ).sort((a, b) => b.headings - a.headings || b.parted.length - a.parted.length);
  // One heading is not enough below another parted line: "Student, Test" and "Player, Gary" are names.
  if (headings > 1 || (headings === 1 && header === parted[0])) return separator;
  const hasLoneHeader = header?.cells.length === 1;
  if (separator !== "," && !hasLoneHeader && parted.length > 0) return separator;

  // What is left is a plain list, if the separator is only ever part of a name or of a note.
  const doubtful = hasLoneHeader ? parted.filter(({ number }) => number > header.number) : parted;
  const isRare = doubtful.length <= rows.length / 2;
  const isOneCell = (row: Row): boolean =>
    isFamilyCommaGiven(lines[row.number]) ||
    isNote(lines[row.number]) ||
    (isRare && filledCells(row).every(isWords));
  // "Ada Alder, Ben Birch" may be two people, unless a header or another line shows the pattern.
  const mayBePairs = !hasLoneHeader && rows.every(({ cells }) => cells.length > 1 && cells.every(isFullName));
  return !mayBePairs && doubtful.every(isOneCell) ? NO_SEPARATOR : separator;
}

/** The first lines as one separator would part them, numbered from 0. */
interface Trial {
  readonly separator: string;
  readonly rows: readonly Row[];
  readonly parted: readonly Row[];
  readonly header?: Row;
  /** How many headings the separator brings out. */
  readonly headings: number;
}

function trySeparator(separator: string, lines: readonly string[]): Trial {
  // Quotes matter here only for the separators that they hide.
  const split = (line: string): string[] =>
    line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, " ")).split(separator);
  const rows = lines.map((line, number) => ({ number, cells: split(line).map(cleanCell) }));
  const parted = rows.filter(({ cells }) => cells.length > 1);
  const header = rows
    .filter(headsNames)
    .sort((a, b) => countHeadings(b) - countHeadings(a))
    .at(0);
  const headings = header && parted.includes(header) ? countHeadings(header) : 0;
  return { separator, rows, parted, header, headings };
}

const isFullName = (cell: string): boolean => /^\p{Lu}\S* \p{Lu}/u.test(cell);

/** People type a space after the comma in "Alder, Ada"; programs put none between two cells. */
function isFamilyCommaGiven(line: string): boolean {
  const [family, given, ...rest] = withoutListMark(cleanCell(line))
    .replace(/ \(.*\)$/, "")
    .split(", ");
  const isPart = (part = ""): boolean => isWords(part) && !/[,;|]|^"/.test(part);
  return isPart(family) && isPart(given) && rest.every((part) => isOneOf(SUFFIXES, part));
}
