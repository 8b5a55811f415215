import { distance } from "fastest-levenshtein";
import { AmbiguityError } from "./flags.ts";
import { columnsHeaded, type Kind, namesInFull, parseHeading } from "./headings.ts";
import { type NameColumns, NO_NAME_COLUMNS, withoutListMark } from "./names.ts";
import {
  formatColumn,
  holdsForMost,
  isWords,
  keyOf,
  type Row,
  sampleOf,
  type Table,
  usedColumns,
} from "./rows.ts";
import { HEADINGS } from "./words.ts";

/** The columns of names, by their headings. */
export function headedNameColumns(
  header: readonly string[],
  body: readonly Row[],
  source: string,
): NameColumns {
  const headings = ownHeadings(header);
  const holdsWords = (column: number): boolean => holdsForMost(sampleOf(body, column), isWords);
  const find = (...kinds: Kind[]): number[] => {
    const all = columnsHeaded(headings, ...kinds);
    // "Student" may head numbers, beside "Name".
    const found = all.length > 1 ? all.filter(holdsWords) : all;
    if (found.length > 1) throw ambiguous(source, found);
    return found;
  };
  let [given, family, whole] = [find("given"), find("family"), find("whole", "familyFirst")];
  const preferred = find("preferred");
  const [part] = [
    ...given,
    ...family,
    ...preferred.filter((column) => keyOf(headings[column]) === "rufname"),
  ];

  // "Name" is the family name beside "Vorname", and the given name beside "Surname", unless it holds them too.
  const holdingPart = columnsHeaded(headings, "name").filter((column) => includes(body, column, part));
  const partner = (kind: Kind): number[] => [...find("name"), ...misspelt(headings, kind)].slice(0, 1);
  if (part === undefined) whole = [...whole, ...find("name")];
  else if (holdingPart.length > 0) whole = [...whole, ...holdingPart];
  else if (family.length === 0) family = partner("family");
  else if (given.length === 0) given = partner("given");

  // Nobody goes by a family name alone, if a column with an unknown heading may hold the rest.
  if (family.length > 0 && given.length + preferred.length + whole.length === 0) {
    const unknown = header.findIndex((cell, column) => !parseHeading(cell) && holdsWords(column));
    if (unknown >= 0) throw ambiguous(source, [unknown, ...family]);
  }
  return {
    given: [...preferred, ...given],
    family: [...find("preferredFamily"), ...family],
    secondFamily: find("secondFamily"),
    whole,
    isFamilyFirst: columnsHeaded(headings, "familyFirst").length > 0,
  };
}

/** With "Child's name" in the header, "First name" and "Last name" are those of whoever filled in the form. */
function ownHeadings(headings: readonly string[]): readonly string[] {
  const only = (isOwn: boolean): string[] =>
    headings.map((cell) => (parseHeading(cell)?.isOwn === isOwn ? cell : ""));
  return namesInFull(only(true)) && namesInFull(only(false)) ? only(true) : headings;
}

function includes(body: readonly Row[], whole: number, part: number): boolean {
  const rows = body.filter(({ cells }) => cells[whole] && cells[part]);
  return holdsForMost(rows, ({ cells }) => ` ${cells[whole].replace(",", "")} `.includes(` ${cells[part]} `));
}

/** The columns whose unknown headings are a slip or two from one of this kind. */
function misspelt(headings: readonly string[], kind: Kind): number[] {
  const isNear = (cell: string): boolean =>
    [...HEADINGS[kind]].some((key) => key.length >= 6 && distance(keyOf(cell), key) <= 2);
  return headings.flatMap((cell, column) => (!parseHeading(cell) && isNear(cell) ? [column] : []));
}

/** The column of names in a table with no header: the only one with words in it. */
export function guessedNameColumns(table: Table, source: string): NameColumns {
  const used = usedColumns(table);
  if (used.length === 1) return { ...NO_NAME_COLUMNS, whole: used };
  const sample = (column: number): string[] => sampleOf(table.body, column).map(withoutListMark);
  const holding = (test: (cell: string) => boolean): number[] =>
    used.filter((column) => holdsForMost(sample(column), test));

  const words = holding(isWords);
  const [first, ...others] = words.length > 0 ? words : holding((cell) => /^\p{L}{2}[^@]*$/u.test(cell));
  if (first === undefined) return NO_NAME_COLUMNS;
  // Beside whole names, a few words said over and over are teams or remarks, and not more of the name.
  const names = sample(first);
  const isRemark = (column: number): boolean =>
    names.every((name) => name.includes(" ")) && new Set(sample(column)).size <= names.length / 2;
  if (!others.every(isRemark)) throw ambiguous(source, [first, ...others]);
  return { ...NO_NAME_COLUMNS, whole: [first] };
}

function ambiguous(source: string, columns: readonly number[]): AmbiguityError {
  const [first, second] = columns.map(formatColumn);
  return new AmbiguityError(
    `${source} is ambiguous: the names could be in column ${first}, in column ${second}, or in both.`,
    `say which with --name-column ${first}, or --name-column ${first},${second} for the given and then the family name. Each person needs a row of their own.`,
  );
}
