// Which rows of a table are not people, and why.

import { fold, keyOf } from "../basics/fold.ts";
import { filledCells, type Row, valueAt } from "../tables/rows.ts";
import type { KeysUnder } from "../wording/wording.ts";
import { isLone, parseLevel, withoutRemark } from "./cells.ts";
import { columnsHeaded, kindOf } from "./headings.ts";
import { columnsIn, type NameColumns, nameReader, withoutListMark } from "./names.ts";
import * as words from "./words.ts";
import { anyOf } from "./words.ts";

export type Reason = KeysUnder<"roster.problems.reasons.">;

/** A row and its name. With no reason against it, it is a person. */
export interface Verdict {
  readonly row: Row;
  readonly name: string;
  readonly reason?: Reason;
}

const NUMBER_OR_RULE = /^[\d .,:/%-]+$|^[^\p{L}\p{N}\p{So}]+$/u;
const ADDRESS = /^(?:[^\s@]+@[^\s@.]+\.|https?:\/\/)\S+$/;
const EMPTY_PLACE = new RegExp(`^${anyOf(words.EMPTY_PLACES)}\\d*$`);

/** "Total", "Class mean" or "Moyenne du groupe". */
const SUMMARY = new RegExp(
  `^${anyOf(words.SUMMARY_FILLERS)}?${anyOf(words.SUMMARIES)}${anyOf(words.SUMMARY_FILLERS)}?\\d*$`,
);

const CALLED_OFF = `(?<!^no|^un|${anyOf(words.NEGATIONS)})${anyOf(words.CALLED_OFF)}`;

/** The kinds of column that can leave a row out, and what in them does. */
const SIGNS = [
  { kind: "role", says: new RegExp(`^${anyOf(words.ADULTS)}$`), reason: "adult" },
  { kind: "status", says: new RegExp(`^${anyOf(words.GONE)}$|${CALLED_OFF}`), reason: "gone" },
  { kind: "reply", says: new RegExp(CALLED_OFF), reason: "gone" },
  { kind: "cancelled", says: new RegExp(`^${anyOf(words.YES)}$`), reason: "gone" },
] as const;

/** "Cancelled by the buyer" and "No, sorry" say all before this. */
const AFTER_CLAUSE = /, | (?:by |par |von |vom |por |[(#])/;

interface Layout {
  readonly header?: Row;
  readonly body: readonly Row[];
  readonly name: NameColumns;
  readonly level?: number;
}

export function judge(layout: Layout, keepAll = false): Verdict[] {
  const { header, body } = layout;
  const nameIn = nameReader(body, layout.name);
  const heading = header && nameIn(header).toLowerCase();
  const signs = SIGNS.flatMap((sign) =>
    columnsHeaded(header?.cells ?? [], sign.kind).map((column) => ({ ...sign, column })),
  );
  const isPlainList = (header ? [header] : body).every(isLone);

  function reasonAgainst(name: string, row: Row, next?: Row): Reason | undefined {
    if (name === "") return "no-name";
    if (name.toLowerCase() === heading) return "header-again";
    if (keepAll) return undefined;
    const key = keyOf(name);
    if (NUMBER_OR_RULE.test(name)) return "number";
    if (ADDRESS.test(name)) return "address";
    if (EMPTY_PLACE.test(key)) return "nobody";
    if (isNoteRow(row) || (isLone(row) ? isFootnote(row, body[0]) : LABELLED.test(fold(name)))) return "note";
    if (SUMMARY.test(key) && !isPlainList && !looksPersonal(layout, row, next)) return "summary";
    if (words.TEST_PUPILS.has(key) || name.includes("_PreviewUser")) return "test-pupil";
    const said = (column: number): string => keyOf(valueAt(row, column).split(AFTER_CLAUSE)[0]);
    return signs.find(({ says, column }) => says.test(said(column)))?.reason;
  }
  return body.map((row, at) => {
    const name = nameIn(row);
    return { row, name, reason: reasonAgainst(name, row, body[at + 1]) };
  });
}

/** Whether a row called "Total" or "Max Points" has a sign of a person: a name in two cells, an address, a level. */
function looksPersonal({ name, level }: Layout, { number, cells }: Row, next?: Row): boolean {
  const [column, another] = columnsIn(name).filter((each) => cells[each]);
  if (another !== undefined || cells.some((cell) => cell.includes("@"))) return true;
  // A small class's levels may add up to a level, at the foot of the list.
  const below = next?.number === number + 1 && next.cells[column];
  const isSumAtFoot = !cells[column].includes(" ") && (!below || SUMMARY.test(keyOf(below)));
  return level !== undefined && !!parseLevel(cells[level]) && !isSumAtFoot;
}

const TITLE_WORD = `\\b${anyOf(words.TITLE_WORDS)}\\b`;

/** "Page 2", "Teacher: Ms Teak", "Group B" and "Boys:". */
const LABELLED = new RegExp(
  `^\\W{0,3}${anyOf(words.LABELS, words.TITLE_WORDS)}(?: ?[:=]| \\d)|^${TITLE_WORD} [a-z]$|:$`,
);
/** A comment, "4B", "Spring Open 2026", "Oak Lane Class 4" or "Printed on Monday". */
const CAPTION = new RegExp(
  `^(?:#+ |// |©|end of |\\d\\d?[a-z]$)| 20\\d\\d$|${TITLE_WORD} \\d|\\b${anyOf(words.NOTE_WORDS)}\\b`,
);
const TITLE = new RegExp(TITLE_WORD);
const SENTENCE = new RegExp(` ${anyOf(words.SENTENCE_WORDS)} `);

/** Whether a text starts with a capital but its last word has none, as in "Chess club". A name is seldom written so. */
export const endsSmall = (text: string): boolean => /^\p{Lu}.* \p{Ll}+[.!]?$/u.test(text);

/** Whether a line is a title, a comment or a sentence, and could not be a person. */
export function isNote(line: string): boolean {
  const text = withoutRemark(line);
  const folded = fold(text);
  if (LABELLED.test(folded) || CAPTION.test(folded)) return true;
  return SENTENCE.test(text)
    ? endsSmall(text) || text.split(" ").length > 3
    : endsSmall(text) && TITLE.test(folded);
}

/** A note alone in its row, or a label and its value, such as "Teacher: | Ms Teak". */
export function isNoteRow(row: Row): boolean {
  const [text, value, more] = filledCells(row);
  return value
    ? !more && text.endsWith(":") && !kindOf(value)
    : isNote(text) || isNote(withoutListMark(text));
}

/** Whether a line that could be a person has a word of titles, as "Tom Club" and "Chess Club" do. */
export const mayBeTitle = (line: string): boolean => TITLE.test(fold(withoutRemark(line)));

/** "* left early", "† = Withdrawn" and "(Two more to come)". In "* Ada Alder", the words end with a capital. */
const FOOTNOTE = /^[(*†‡]+\)? ?(?:[=:]|(?:\p{Lu}\S* )?\p{Ll}\P{Lu}*$)/u;

/** A sign that the list's first row opens with too is a bullet, and marks no footnote. */
function isFootnote(row: Row, first: Row): boolean {
  const [text] = filledCells(row);
  return FOOTNOTE.test(text) && text[0] !== filledCells(first)[0][0];
}
