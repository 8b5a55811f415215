import type { Columns } from "./columns.ts";
import { parseLevel } from "./levels.ts";
import { listColumns } from "./names.ts";
import { filledCells, fold, isLone, keyOf, type Row } from "./rows.ts";
import * as words from "./words.ts";

const keys = (list: readonly string[]): Set<string> => new Set(list.map(keyOf));
const anyOf = (list: readonly string[]): string => `(?:${list.join("|")})`;

const [ADULTS, GONE, YES] = [keys(words.ADULTS), keys(words.GONE), keys(words.YES)];
const [SUMMARIES, TEST_PUPILS] = [keys(words.SUMMARIES), keys(words.TEST_PUPILS)];
const LABELLED = new RegExp(`^\\W{0,3}${anyOf(words.LABELS)}(?: ?[:=]| \\d)`);
const NOTE_WORD = new RegExp(`(?:^| )${anyOf(words.NOTE_WORDS)}(?:$|[ .,:)])`);
const TITLE_WORD = new RegExp(`(?:^| )${anyOf(words.TITLE_WORDS)}(?:$|[ .,:])`);
const SENTENCE_WORD = new RegExp(` ${anyOf(words.SENTENCE_WORDS)} `);

/** "Ada Alder (new to the class)" is a person, whatever the brackets say. */
const withoutRemark = (text: string): string => text.slice(0, 300).replace(/ \(.*\)$/, "");

/** Whether a text is a comment, a caption, a footer or a sentence. One bare word, such as "Page", is none. */
export function isNote(cell: string): boolean {
  const text = withoutRemark(cell);
  if (/^(?:#+ |\/\/ |©)|:$/.test(text) || LABELLED.test(fold(text)) || NOTE_WORD.test(fold(text)))
    return true;
  return SENTENCE_WORD.test(text) && text.split(" ").length >= 4;
}

/** Whether a row at the top of a list is its title. */
export function isTitle(row: Row): boolean {
  const [text] = filledCells(row);
  return isLone(row) && (isNote(text) || (text.includes(" ") && TITLE_WORD.test(fold(withoutRemark(text)))));
}

/** Why a row is not a person, if it is not. */
export function whyLeftOut(row: Row, name: string, columns: Columns, isLast: boolean): string | undefined {
  const says = (list: Set<string>) => (column: number) => list.has(keyOf(row.cells[column] ?? ""));
  if (name === "") return "no name";
  if (/^[\d .,:/%-]+$|^[^\p{L}\p{N}\p{So}]+$/u.test(name)) return "a number or a rule, not a name";
  if (/^(?:[^\s@]+@[^\s@.]+\.|https?:\/\/)\S+$/.test(name)) return "an address, not a name";
  if (isLone(row) ? isNote(filledCells(row)[0]) : LABELLED.test(fold(name)) || name.endsWith(":")) {
    return "a title or a note";
  }
  if (SUMMARIES.has(keyOf(name)) && isSummary(row, columns, isLast)) return "totals, points or dates";
  if (TEST_PUPILS.has(keyOf(name))) return "a gradebook's test pupil";
  if (columns.role.some(says(ADULTS))) return "staff or a parent, by the role column";
  if (columns.status.some(says(GONE)) || columns.cancelled.some(says(YES))) {
    return "cancelled, inactive or not attending";
  }
  return undefined;
}

/** Whether a row whose name is "Total" or "Max Points" lacks every sign of being someone who is called that. */
function isSummary(row: Row, { name, level, width }: Columns, isLast: boolean): boolean {
  const nameCells = listColumns(name).flatMap((column) => row.cells[column] || []);
  if (width === 1 || nameCells.length > 1 || row.cells.some((cell) => cell.includes("@"))) return false;
  const hasLevel = level !== undefined && typeof parseLevel(row.cells[level]) === "number";
  // A small class's levels may add up to a level.
  return !hasLevel || (isLast && !nameCells[0].includes(" "));
}
