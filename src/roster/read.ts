// Bytes to people, in six stages. In file/: decode, and split into rows. In table/: find the table, choose its
// columns, tidy the names, and judge the rows. What the stages know of words and shapes is in clues/.

import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { isNameLike } from "./clues/cells.ts";
import { isOneOf, NOTE_SHEETS } from "./clues/words.ts";
import { decode } from "./file/decode.ts";
import { split } from "./file/split.ts";
import { peopleAmong } from "./people.ts";
import { checkLimit, refusal } from "./problems.ts";
import type { RosterOptions, Survey } from "./roster.ts";
import { holdsForMost, isWords, keyOf, type Row, type Worksheet } from "./rows.ts";
import { type Reading, surveyOf } from "./survey.ts";
import { chooseColumns, columnsRead } from "./table/columns.ts";
import { checkTable, judge } from "./table/judge.ts";
import { type Table, tablesIn } from "./table/tables.ts";

export type { Person, Roster, RosterOptions, Survey } from "./roster.ts";

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** The people in a file, with the rows and the guesses behind them. A fault in the list is returned, not thrown. */
export async function surveyRoster(bytes: Uint8Array, options: RosterOptions = {}): Promise<Survey> {
  let sheets: Worksheet[] = [];
  try {
    sheets = await sheetsIn(bytes, options);
    return surveyOf(sheets, readFirstList(sheetsToTry(sheets, options.sheetName), options), options);
  } catch (error) {
    if (!(error instanceof DotboxError)) throw error;
    return surveyOf(sheets, { error }, options);
  }
}

/** A file's kind is told by what it holds, as exports often have the wrong extension. */
async function sheetsIn(bytes: Uint8Array, options: RosterOptions): Promise<Worksheet[]> {
  checkLimit("bytes", bytes.length);
  if (ZIP_SIGNATURE.every((byte, i) => bytes[i] === byte)) {
    const columnsToHold = (rows: Row[]): number[] => columnsRead(readFirstList([{ rows }], options).columns);
    return (await import("./file/xlsx.ts")).worksheets(bytes, columnsToHold);
  }
  const { text, encoding } = await decode(bytes, options.encoding);
  return [{ rows: split(text), encoding }];
}

/** The worksheet asked for, or else those in view, with the ones named for notes last. */
function sheetsToTry(sheets: readonly Worksheet[], wanted?: string): Worksheet[] {
  const rank = ({ name }: Worksheet): number => Number(isOneOf(NOTE_SHEETS, name));
  if (wanted === undefined) return sheets.filter(({ hidden }) => !hidden).sort((a, b) => rank(a) - rank(b));
  const names = sheets.flatMap(({ name }) => name ?? []);
  const name = names.includes(wanted) ? wanted : names.find((each) => keyOf(each) === keyOf(wanted));
  if (name !== undefined) return [sheets[names.indexOf(name)]];
  const values = { sheet: quote(wanted), names: names.map(quote).join(", ") };
  throw refusal(names.length > 0 ? "no-sheet" : "no-sheets", values);
}

/** The first table that lists people. If none does, the first of all says what is wrong. */
function readFirstList(sheets: readonly Worksheet[], options: RosterOptions): Reading {
  let first: Reading | undefined;
  for (const sheet of sheets) {
    for (const table of tablesIn(sheet, options)) {
      const reading = readTable(table, options);
      if (listsPeople(table, reading)) return reading;
      first ??= reading;
    }
  }
  return first ?? { error: refusal("empty") };
}

function readTable(table: Table, options: RosterOptions): Reading {
  const found: Reading = { table };
  try {
    found.columns = chooseColumns(table, options);
    found.verdicts = judge(table, found.columns, options);
    checkTable(table, found.columns, found.verdicts);
    return { ...found, people: peopleAmong(found.verdicts, found.columns, options) };
  } catch (error) {
    if (!(error instanceof DotboxError)) throw error;
    return { ...found, error };
  }
}

function listsPeople({ header, body }: Table, { verdicts = [], error }: Reading): boolean {
  // A few words on a cover sheet can pass for names, so a table with no header has more to prove.
  if (!header) return body.length > 1 && holdsForMost(body, ({ cells }) => isNameLike(cells.find(isWords)));
  // A list whose columns are in doubt is still the list, and is not passed over for a later one.
  return verdicts.some(({ reason }) => !reason) || !!error?.key?.includes("unclear");
}
