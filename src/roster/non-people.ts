import type { Columns } from "./columns.ts";
import { parseLevel } from "./levels.ts";
import { listColumns, nameIn } from "./names.ts";
import { filledCells, fold, isLone, keyOf, type Row } from "./rows.ts";
import {
  ADULTS,
  anyOf,
  GONE,
  isOneOf,
  LABELS,
  NOTE_WORDS,
  SENTENCE_WORDS,
  SUMMARIES,
  TEST_PUPILS,
  TITLE_WORDS,
  YES,
} from "./words.ts";

/** "Page 2", "Teacher: Ms Teak", "Group B" and "Boys:". */
const LABELLED = new RegExp(
  `^\\W{0,3}${anyOf(LABELS, TITLE_WORDS)}(?: ?[:=]| \\d)|^${anyOf(TITLE_WORDS)} [a-z]$|:$`,
);
const NOTE = new RegExp(`^(?:#+ |// |©)|\\b${anyOf(NOTE_WORDS)}\\b`);
const TITLE = new RegExp(`\\b${anyOf(TITLE_WORDS)}\\b`);
const SENTENCE = new RegExp(` ${anyOf(SENTENCE_WORDS)} `);

/** "Ada Alder (new to the class)" is a person, whatever the brackets say. */
const withoutRemark = (text: string): string => text.slice(0, 300).replace(/ \(.*\)$/, "");

/** Whether a text is a comment, a caption, a footer or a sentence. One bare word, such as "Page", is none. */
export function isNote(cell: string): boolean {
  const text = withoutRemark(cell);
  const folded = fold(text);
  return LABELLED.test(folded) || NOTE.test(folded) || (SENTENCE.test(text) && text.split(" ").length >= 4);
}

/** Whether a row at the top of a list is its title, or a label and its value, such as "Name: | Autumn Cup". */
export function isTitle(row: Row): boolean {
  const [text, value, more] = filledCells(row);
  if (value) return !more && text.endsWith(":") && !value.endsWith(":");
  return isNote(text) || (text.includes(" ") && TITLE.test(fold(withoutRemark(text))));
}

/** Why a row is not a person, if it is not. */
export function whyLeftOut(row: Row, name: string, columns: Columns, next?: Row): string | undefined {
  // "Cancelled by the buyer" and "Refunded (in full)" say all in their first words.
  const says = (words: ReadonlySet<string>) => (column: number) =>
    isOneOf(words, row.cells[column]?.split(/ (?:by |par |von |vom |por |\()/)[0]);
  if (name === "") return "no name";
  if (/^[\d .,:/%-]+$|^[^\p{L}\p{N}\p{So}]+$/u.test(name)) return "a number or a rule, not a name";
  if (/^(?:[^\s@]+@[^\s@.]+\.|https?:\/\/)\S+$/.test(name)) return "an address, not a name";
  if (isLone(row) ? isNote(filledCells(row)[0]) : LABELLED.test(fold(name))) return "a title or a note";
  const key = keyOf(name);
  if (SUMMARIES.has(key) && isSummary(row, columns, next)) return "totals, points or dates";
  if (TEST_PUPILS.has(key) || name.includes("_PreviewUser")) return "a gradebook's test pupil";
  if (columns.role.some(says(ADULTS))) return "staff or a parent, by the role column";
  if (columns.status.some(says(GONE)) || columns.cancelled.some(says(YES))) {
    return "cancelled, inactive or not attending";
  }
  return undefined;
}

/** Whether a row whose name is "Total" or "Max Points" lacks every sign of being someone who is called that. */
function isSummary({ number, cells }: Row, { name, level, isPlainList }: Columns, next?: Row): boolean {
  const nameCells = listColumns(name).flatMap((column) => cells[column] || []);
  if (isPlainList || nameCells.length > 1 || cells.some((cell) => cell.includes("@"))) return false;
  const hasLevel = level !== undefined && typeof parseLevel(cells[level]) === "number";
  // A small class's levels may add up to a level, at the foot of the list.
  const nextName = next?.number === number + 1 ? nameIn(next, name) : "";
  const isAtFoot = nextName === "" || isOneOf(SUMMARIES, nextName);
  return !hasLevel || (isAtFoot && !nameCells[0].includes(" "));
}
