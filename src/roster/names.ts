import type { Row } from "./rows.ts";
import { isOneOf, SUFFIXES } from "./words.ts";

/** Where a name is. Each list holds columns in order of preference: the first filled one is read. */
export interface NameColumns {
  readonly given: readonly number[];
  readonly family: readonly number[];
  readonly secondFamily: readonly number[];
  /** Read when the parts are empty or absent. */
  readonly whole: readonly number[];
  /** Whether the heading says that whole names have the family name first. */
  readonly isFamilyFirst?: boolean;
}

/** A number, a letter or a bullet before an item of a list. */
const LIST_MARK =
  /^(?:\(?\d+(?:[.):] ?| [-–] | )|[a-z]\) |[-–—*+] (?:\[[ x]\] )?|\[[ x]\] |[•·◦▪‣●○☐\uf0b7] ?)(?=\D)/;

export const NO_NAME_COLUMNS: NameColumns = { given: [], family: [], secondFamily: [], whole: [] };

export const listColumns = ({ given, family, secondFamily, whole }: NameColumns): number[] => [
  ...given,
  ...family,
  ...secondFamily,
  ...whole,
];

export const withoutListMark = (text: string): string => text.replace(LIST_MARK, "");

/** The rows without numbers or bullets before their names, unless one alone has it: then it is part of the name. */
export function withoutListMarks(rows: readonly Row[], columns: NameColumns): readonly Row[] {
  const first = Math.min(...listColumns(columns));
  const marked = rows.filter((row) => LIST_MARK.test(row.cells[first] ?? ""));
  if (marked.length < Math.min(2, rows.length)) return rows;
  return rows.map(({ number, cells }) => ({
    number,
    cells: cells.map((cell, column) => (column === first ? withoutListMark(cell) : cell)),
  }));
}

/** A row's name as "Given Family", or "" if it has none. */
export function nameIn({ cells }: Row, columns: NameColumns): string {
  const read = (choices: readonly number[]): string =>
    choices.map((column) => cells[column]).find(isFilled) ?? "";
  const [given, family, whole] = [read(columns.given), read(columns.family), read(columns.whole)];
  if (whole && !(given && family)) return reorder(withoutAddress(whole), columns.isFamilyFirst);
  // A preferred name is sometimes given in full.
  const isInFull =
    columns.given.length > 1 && given === cells[columns.given[0]] && given.endsWith(` ${family}`);
  return [given, isInFull ? "" : family, read(columns.secondFamily)].filter(Boolean).join(" ");
}

/** A dash or a spreadsheet's error, such as #N/A, stands for nothing. */
const isFilled = (cell: string | undefined): boolean => !!cell && !/^(?:[-–—.?]+|#[A-Z/0]+[!?]?)$/.test(cell);

/** "Ada Alder <ada@example.org>" is how mail programs copy a person. */
const withoutAddress = (text: string): string =>
  text.includes("@") ? text.replace(/[ ,;:-]{0,3} [<(]?[^\s@]+@[^\s@]+\.[^\s@]+$/, "") : text;

function reorder(text: string, isFamilyFirst = false): string {
  const parts = text.split(/[,،，](?![^()]{0,100}\))/).flatMap((part) => part.trim() || []);
  // "Md" is short for Muhammad, where "MD" is a degree.
  const suffixes = parts.filter((part, i) => i > 0 && isOneOf(SUFFIXES, part) && part !== "Md");
  const [family, given, ...rest] = parts.filter((part) => !suffixes.includes(part));
  if (given && rest.length === 0) return [given, family, ...suffixes].join(" ");
  if (parts.length === 1) return isFamilyFirst ? givenFirst(family) : family;
  return text;
}

/** With no comma, the family name is the words in capitals, or the first of two. Otherwise there is no telling. */
function givenFirst(text: string): string {
  const words = text.split(" ");
  const capitals = words.findIndex((word) => /\p{Ll}/u.test(word));
  const familyWords = capitals > 0 ? capitals : words.length === 2 ? 1 : 0;
  return [...words.slice(familyWords), ...words.slice(0, familyWords)].join(" ");
}
