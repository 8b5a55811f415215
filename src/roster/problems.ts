// What the terminal says of a roster. Each kind has a message for forms too, in templates/*/roster.yaml.

import { DotboxError, type Remark } from "../problem/error.ts";
import { PLACEHOLDER, type Values } from "../wording/wording.ts";
import * as limits from "./limits.ts";

/** Why a row is left out. */
export const REASONS = {
  "above-header": "above the header",
  header: "taken for the header",
  "header-again": "the header again",
  "other-table": "part of another table",
  "table-beside": "another table, beside the one that was read",
  "no-name": "no name",
  number: "a number or a rule, not a name",
  address: "an address, not a name",
  nobody: "a bye or an empty place",
  note: "a title or a note",
  summary: "totals, points or dates",
  "test-pupil": "a gradebook's test pupil",
  adult: "staff or a parent, by the role column",
  gone: "cancelled, inactive or not attending",
};

export type Reason = keyof typeof REASONS;

/** Players may well go by such names, so the list is not refused. */
export const LOGINS: Remark = {
  message:
    "the roster's names look like logins. Choose another column, or confirm this one, with --name-column.",
  option: "nameColumn",
  key: "roster.problems.logins",
};

/** Why a list is refused: what follows its name, a hint, and the option to mend. */
const REFUSALS = {
  empty: [" is empty.", "list one name on each row."],
  "other-kind": [
    " cannot be read as a roster: it is {kind}.",
    "save the list as .xlsx or CSV, or as plain text with one name on each line.",
  ],
  damaged: [
    " is not an .xlsx workbook, or is a damaged one.",
    "open it in the program that made it, and save the list as .xlsx or CSV.",
  ],
  "too-large": [" {excess}.", "copy the list alone into a new file, or split it into smaller ones."],
  garbled: [
    " does not read as {encoding}, so its names would be garbled.",
    'name its encoding, such as --encoding windows-1250; or save it as "CSV UTF-8" or as .xlsx.',
    "encoding",
  ],
  "no-encoding": [
    " cannot be read as {encoding}: there is no such encoding.",
    "give --encoding a name such as utf-8, windows-1250, macintosh or shift_jis.",
    "encoding",
  ],
  "open-quote": [
    ", row {row}: a quotation mark is opened and not closed.",
    "remove it or close it, or save the file again from a spreadsheet.",
  ],
  "no-sheet": [" has no worksheet {sheet}.", "give --sheet-name one of: {names}.", "sheetName"],
  "no-sheets": [
    " has no worksheet {sheet}.",
    "leave out --sheet-name: it is for .xlsx workbooks.",
    "sheetName",
  ],
  "no-column": [
    " has no column {column}.",
    "give {flag} a heading, a number from 1 to {width}, or a letter from A to {last}.",
  ],
  "same-heading": [" has more than one column headed {column}.", "give {flag} its letter: {letters}."],
  "name-columns": [
    ": --name-column {column} does not name one column or two.",
    "give the column of whole names, or the given and then the family name, such as --name-column B,A.",
    "nameColumn",
  ],
  "unclear-names": [
    " is ambiguous: the names could be in column {first}, in column {second}, or in both.",
    "say which with --name-column {first}, or --name-column {first},{second} for the given and then the family name. Each person needs a row of their own.",
    "nameColumn",
  ],
  "unclear-levels": [
    " is ambiguous: the levels could be in column {first} or {second}.",
    "say which with --level-column {first}, or read none with --level-column none.",
    "levelColumn",
  ],
  "no-names": [
    " does not look like a roster: no column of names was found.",
    'head the names "Name", or say where they are with --name-column, such as --name-column A.',
    "nameColumn",
  ],
  "header-only": [
    " has a header in row {row}, but nobody below it.",
    "list one person on each row below it.",
  ],
  nobody: [
    " lists nobody: every row was left out (row {row}: {reason}).",
    "keep the rows with --keep-all, or choose other columns with --name-column.",
  ],
  "long-name": [
    ", row {row}: the name is longer than {max} characters.",
    "shorten it, or choose the column of names with --name-column.",
  ],
  "bad-name": [
    ", row {row}: the name is missing, or has a control character.",
    "give each person as an object with a name, on one line.",
  ],
  "cut-name": [
    ", row {row} has more cells than the header, so a separator may have cut its name in two.",
    'put the name in quotes, as in "Alder, Ada", or say where names are with --name-column.',
  ],
  "bad-level": [
    ", row {row}: the level{shown} is not a whole number from 1 to {max}.",
    "mend it or leave it empty; or choose another column with --level-column, or none with --level-column none.",
  ],
  "named-levels": [
    " gives its levels by name: {names}.",
    "say what each means, as in --levels {example}; or read none with --level-column none.",
    "levels",
  ],
  "unknown-level": [
    ", row {row}: --levels gives no meaning to the level {name}.",
    "mend the row, or add that level to --levels.",
    "levels",
  ],
} satisfies Record<string, string[]>;

/** Each limit, what is said of a list that passes it, and the unit in which it is said. */
const LIMITS = {
  bytes: [limits.MAX_ROSTER_BYTES, "is over {max} MB", 2 ** 20],
  unpacked: [limits.MAX_UNPACKED_BYTES, "unpacks to more than {max} MB", 2 ** 20],
  cells: [limits.MAX_CELLS, "spreads over more than {max} cells"],
  columns: [limits.MAX_COLUMNS, "has more than {max} columns in row {row}"],
  rows: [limits.MAX_ROWS, "has more than {max} rows"],
  people: [limits.MAX_PEOPLE, "lists more than {max} people"],
} as const;

/** How every refusal opens. A stage does not know its file, whose name takes this place afterwards. */
export const SUBJECT = "the roster";

const fill = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (_, key) => `${values[key]}`);

export function refusal(kind: keyof typeof REFUSALS, values: Values = {}, option?: string): DotboxError {
  const [message, hint, usualOption] = REFUSALS[kind].map((text) => fill(text, values));
  const problem = { option: option ?? usualOption, key: `roster.problems.${kind}`, values } as const;
  return new DotboxError(SUBJECT + message, hint, problem);
}

export function checkLimit(what: keyof typeof LIMITS, count: number, row = 0): void {
  const [limit, excess, unit = 1] = LIMITS[what];
  if (count <= limit) return;
  throw refusal("too-large", { excess: fill(excess, { max: (limit / unit).toLocaleString("en"), row }) });
}
