// Which columns hold the names, when the user has not said.

import { keyOf } from "../basics/fold.ts";
import { type Refusal, refusal } from "../problem/refusal.ts";
import { formatColumn, type Row } from "../tables/rows.ts";
import { filledIn, holdsForMost, isWords } from "./cells.ts";
import { columnsHeaded, type Kind, kindOf, namesInFull, saysWhose } from "./headings.ts";
import { type NameColumns, tidyName, withoutListMark } from "./names.ts";

/** "ada.alder" and "AlderAda". */
const LOGIN = /^(?!.* )(?:\p{Ll}|.*(?:\p{Ll}{2}\p{Lu}|_))/u;

function unclear(columns: readonly number[]): Refusal {
  const [first, second] = columns.map(formatColumn);
  return refusal("roster.problems.unclear-names", { first, second }, { option: "nameColumn" });
}

const holdsWords = (rows: readonly Row[], column: number): boolean =>
  holdsForMost(filledIn(rows, column).map(withoutListMark), isWords);

const holdsNames = (rows: readonly Row[], column: number): boolean =>
  holdsForMost(rows, ({ cells }) => isWords(cells[column]) && !LOGIN.test(cells[column]));

/** Of columns with one kind of heading, one of logins, numbers or blanks loses. Those left must agree. */
function oneOf(columns: number[], rows: readonly Row[]): number[] {
  const [rivals = columns.slice(0, 1)] = [holdsNames, holdsWords]
    .map((holds) => columns.filter((column) => holds(rows, column)))
    .filter(({ length }) => length > 0);
  const disagree = ({ cells }: Row): boolean =>
    new Set(rivals.map((at) => tidyName(cells[at] ?? ""))).size > 1;
  if (rivals.length > 1 && rows.some(disagree)) throw unclear(rivals);
  return rivals.slice(0, 1);
}

export function namesByHeading(header: readonly string[], rows: readonly Row[]): NameColumns {
  const headings = ownHeadings(header);
  const one = (kind: Kind): number[] => oneOf(columnsHeaded(headings, kind), rows);
  const [preferred, given, family, whole] = [one("preferred"), one("given"), one("family"), one("whole")];
  const familyFirst = one("familyFirst");

  // A bare "Name" is the family name beside "Vorname", and the given name beside "Surname", unless it holds them too.
  const part = given[0] ?? family[0] ?? preferred.find((column) => keyOf(headings[column]) === "rufname");
  const holdingPart = columnsHeaded(headings, "name").filter((column) => includes(rows, column, part));
  if (holdingPart.length > 0) whole.push(...holdingPart);
  else if (part !== undefined && family.length === 0) family.push(...one("name"));
  else if (part !== undefined && given.length === 0) given.push(...one("name"));
  else if (part === undefined && familyFirst.length === 0) whole.push(...one("name"));

  // Some exports keep whole names under "Identifier", and next to nothing under "Name".
  const [identifier] = columnsHeaded(headings, "identifier");
  if (whole.length > 0 && !holdsNames(rows, whole[0]) && holdsFullNames(rows, identifier))
    return { whole: [identifier] };

  const parts = [preferred, given, family, whole, familyFirst].flat();
  if (parts.length === 1 && part !== undefined) checkHalfName(header, rows, part);
  const infix = family.length > 0 ? columnsHeaded(headings, "infix") : [];
  family.unshift(...one("preferredFamily"));
  return { preferred, given, infix, family, rest: one("secondFamily"), whole, familyFirst };
}

const holdsFullNames = (rows: readonly Row[], column: number): boolean =>
  holdsForMost(rows, ({ cells }) => isWords(cells[column]) && cells[column].includes(" "));

/** With "Child's name" in the header, "First name" and "Last name" are those of whoever filled in the form. */
function ownHeadings(headings: readonly string[]): readonly string[] {
  const only = (isOwn: boolean): string[] => headings.map((cell) => (saysWhose(cell) === isOwn ? cell : ""));
  return namesInFull(only(true)) && namesInFull(only(false)) ? only(true) : headings;
}

/** Whether one column's names have another's in them. */
function includes(rows: readonly Row[], whole: number, part: number): boolean {
  const pairs = rows.map(({ cells }) => [cells[whole], cells[part]]).filter((pair) => pair.every(Boolean));
  return holdsForMost(pairs, ([name, words]) => ` ${name.replace(",", "")} `.includes(` ${words} `));
}

/** Where only given names or only family names are known, a column with an unknown heading may hold the others. */
function checkHalfName(header: readonly string[], rows: readonly Row[], half: number): void {
  const isFamily = kindOf(header[half]) === "family";
  // Many lists have given names alone, so there only a neighbour of mostly different words is in doubt.
  const mayBeFamily = (column: number): boolean => Math.abs(column - half) === 1 && !repeats(rows, column);
  const other = header.findIndex(
    (cell, column) => !kindOf(cell) && holdsNames(rows, column) && (isFamily || mayBeFamily(column)),
  );
  if (other >= 0) throw unclear(isFamily ? [other, half] : [half, other]);
}

/** Whether a column is a few words said over and over, as teams and remarks are. */
const repeats = (rows: readonly Row[], column: number): boolean =>
  new Set(filledIn(rows, column)).size <= rows.length / 2;

/** With no header, the names are the only column of words, or the two that spell out the email addresses. */
export function namesByCells(used: number[], rows: readonly Row[]): NameColumns {
  if (used.length === 1) return { whole: used };
  const words = used.filter((column) => holdsWords(rows, column));
  const [first, ...others] = words.length > 0 ? words : used.filter((column) => holdsAliases(rows, column));
  if (first === undefined) return {};
  const areFull = filledIn(rows, first).every((cell) => withoutListMark(cell).includes(" "));
  if (others.every((column) => areFull && repeats(rows, column))) return { whole: [first] };
  if (spellAddresses(rows, first, others[0])) return { given: [first], family: [others[0]] };
  if (spellAddresses(rows, others[0], first)) return { given: [others[0]], family: [first] };
  throw unclear([first, ...others]);
}

/** "Pupil 1" will do for a name, where there is nothing better. */
const holdsAliases = (rows: readonly Row[], column: number): boolean =>
  holdsForMost(filledIn(rows, column), (cell) => /^\p{L}{2}[^@]*$/u.test(withoutListMark(cell)));

const spellAddresses = (rows: readonly Row[], given: number, family: number): boolean =>
  holdsForMost(rows, ({ cells }) => {
    const name = keyOf(`${cells[given]}${cells[family]}`);
    return name !== "" && cells.some((cell) => cell.includes("@") && keyOf(cell).startsWith(name));
  });
