// Signs that a list was misread. A strong one refuses it, and names what to say; a weak one is a warning.

import { type Problem, phrase, problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { filledCells, type Row } from "../tables/rows.ts";
import { holdsForMost, isLone, isWords, withoutRemark } from "./cells.ts";
import type { Columns } from "./columns.ts";
import { isSureHeading, kindOf } from "./headings.ts";
import { isNoteRow, mayBeTitle, type Verdict } from "./left-out.ts";
import { columnsIn, type NameColumns } from "./names.ts";
import type { Table } from "./tables.ts";

const NAME_COLUMN = { option: "nameColumn" };

/**
 * A spreadsheet that expects commas puts each line of a file with semicolons into one cell, and the reverse. What
 * is typed beside it is then saved after the wrong separator, where ",6" would pass for 0.6.
 */
export function checkOneSeparator({ header, body }: Table): void {
  const last = header && filledCells(header).at(-1);
  const [, heading, mark, more] = /^([^,;]+)([,;])(?! )(.*)$/.exec(last ?? "") ?? [];
  const hasTail = ({ cells }: Row): boolean =>
    /[^,;]/.test(cells.at(-1)?.split(mark).slice(1).join("") ?? "");
  const isSplitTwice = kindOf(heading) && !(more && kindOf(last)) && body.some(hasTail);
  const first = (header ?? body.at(0))?.cells.find(Boolean) ?? "";
  const isUnsplit = !kindOf(first) && first.split(/[,;]/).filter(isSureHeading).length > 1;
  if (isSplitTwice || isUnsplit) throw refusal("roster.problems.two-separators", {});
}

export function checkSomebody({ header }: Table, name: NameColumns, verdicts: readonly Verdict[]): void {
  if (verdicts.some(({ reason }) => !reason)) return;
  if (!header || columnsIn(name).length === 0) throw refusal("roster.problems.no-names", {}, NAME_COLUMN);
  const [first] = verdicts;
  if (!first?.reason) throw refusal("roster.problems.header-only", { row: header.number });
  const reason = phrase(`roster.problems.reasons.${first.reason}`, {});
  throw refusal("roster.problems.nobody", { row: first.row.number, reason });
}

/** For names that were found by the rules. The user settles each of these by choosing the column. */
export function checkFoundNames(
  { header, body }: Table,
  name: NameColumns,
  people: readonly Verdict[],
): void {
  if (!header && !readAsNames(people, body)) throw refusal("roster.problems.no-names", {}, NAME_COLUMN);
  const cut = header && people.find(({ row }) => mayBeCut(row, header, name));
  if (cut) throw refusal("roster.problems.cut-name", { row: cut.row.number }, NAME_COLUMN);
  // Under a header, one number may be there to tell people apart.
  const figured = people.filter(({ name }) => figuresIn(name) > (header ? 1 : 0));
  // "Pupil 1" and "Pupil 2" are names, since only their numbers tell them apart.
  const areAliases = new Set(figured.map(({ name }) => name.replace(/ \d+$/, ""))).size < figured.length;
  const isOneAlias = figured.length === 1 && /^\S+ \d+$/.test(figured[0].name);
  if (figured.length > people.length / 2 && !areAliases && !isOneAlias)
    throw refusal("roster.problems.figures", { row: figured[0].row.number }, NAME_COLUMN);
}

/** A line of a program or a log, or more words than any name has. */
const NO_NAME = /[;{}]$| = |\w[=:] ?\S|^\d{4}-|^(?:\S+ ){8}/;

/** With no header to vouch for them, lines of prose or of code must not pass for people, nor "Name Level". */
function readAsNames(people: readonly Verdict[], body: readonly Row[]): boolean {
  const words = people[0].name.split(" ");
  if (words.length > 1 && words.every(kindOf) && words.some(isSureHeading)) return false;
  return (
    people.filter(({ name }) => !NO_NAME.test(name)).length >=
    body.filter((row) => isLone(row) || !isNoteRow(row)).length / 2
  );
}

/** An unquoted "Alder, Ada" makes its row longer than the header, with words in the cell after the name's. */
function mayBeCut({ cells }: Row, header: Row, { whole = [], familyFirst = [] }: NameColumns): boolean {
  const isLonger = cells.slice(header.cells.length).some(Boolean);
  return isLonger && [...whole, ...familyFirst].some((column) => isWords(cells[column + 1]));
}

/** A number, a code such as "S204411", or an email address. */
const FIGURE = /^\d[\d.,/%-]*\p{L}?$|^\p{Lu}{1,3}-?\d{4}|.@./u;

/** "204411 Alder Ada 18" is a row of a table whose cells are parted by single spaces. */
const figuresIn = (name: string): number =>
  withoutRemark(name)
    .split(" ")
    .filter((word) => FIGURE.test(word)).length;

/** In a CSV file that is typed by hand, a score of 4,5 makes its row longer than the header, and would pass for 4. */
export function checkWholeCells({ header, body }: Table, { further }: Columns): void {
  const isCut = ({ cells }: Row): boolean =>
    further.some(([, column]) => /^\d+,\d+%?$/.test(`${cells[column]},${cells[column + 1]}`));
  const cut = header && body.find((row) => row.cells.length > header.cells.length && isCut(row));
  if (cut) throw refusal("roster.problems.cut-number", { row: cut.number });
}

/** "ada.alder", "a_alder" and "aalder27", which no name is spelt like. Players may well go by them, though. */
const LOGIN = /^(?!.* ).*(?:\p{Ll}\.\S|\.\p{Ll}|_|\p{Ll}\d)/u;

export const loginWarnings = (people: readonly Verdict[]): Problem[] =>
  holdsForMost(people, ({ name }) => LOGIN.test(name))
    ? [problem("roster.problems.logins", {}, NAME_COLUMN)]
    : [];

/** A line that could be a person or a title is kept. The first of a list with no header is worth a warning. */
export function titleWarnings({ header }: Table, [first, second]: readonly Verdict[]): Problem[] {
  if (header || !second || !isLone(first.row)) return [];
  if (!mayBeTitle(first.name) && filledCells(second.row).length < 3) return [];
  const values = { row: first.row.number, name: quote(first.name) };
  return [problem("roster.problems.may-be-title", values, { option: "roster" })];
}
