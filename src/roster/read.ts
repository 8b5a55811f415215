// From a file to its people, by the rules that docs/rosters.md states.

import { phrase, quote } from "../problem/problem.ts";
import { located, Refusal, refusal } from "../problem/refusal.ts";
import { encodingNotices } from "../tables/letters.ts";
import { readTable, type TableFile, worksheetsMeant } from "../tables/read.ts";
import { formatColumn, type Worksheet } from "../tables/rows.ts";
import { holdsForMost, isWords } from "./cells.ts";
import { isSureHeading, kindOf } from "./headings.ts";
import { splitList } from "./layouts.ts";
import { endsSmall, type Reason, type Verdict } from "./left-out.ts";
import { columnsIn, nameReader } from "./names.ts";
import { type Reading, readPeople } from "./reading.ts";
import type { LeftOut, Roster, RosterOptions } from "./roster.ts";
import { tablesIn } from "./tables.ts";
import { isOneOf, NOTE_SHEETS } from "./words.ts";

/** A refusal is returned and not thrown, so that a form can show the rows and offer another choice. */
export async function surveyRoster(bytes: Uint8Array, options: RosterOptions = {}): Promise<Roster> {
  let file: TableFile = { kind: "text", worksheets: [] };
  try {
    file = await readTable(bytes, { encoding: options.encoding, split: splitList });
    return rosterOf(file, readFirstList(file, options), options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return rosterOf(file, { refusal: error }, options);
  }
}

/** The first table that lists people. If none does, the first of all says what is wrong. */
function readFirstList(file: TableFile, options: RosterOptions): Reading {
  const rank = ({ name }: Worksheet): number => Number(isOneOf(NOTE_SHEETS, name));
  const sheets = worksheetsMeant(file, options.sheetName).sort((a, b) => rank(a) - rank(b));
  let first: Reading | undefined;
  function listOn(sheet: Worksheet): Reading | undefined {
    for (const table of tablesIn(sheet, options.nameColumn)) {
      const reading = readPeople(file, table, options);
      first ??= reading;
      if (listsPeople(reading)) return reading;
    }
  }
  for (const [index, sheet] of sheets.entries()) {
    const reading = listOn(sheet);
    if (!reading) continue;
    // An .xls file does not tell which of its worksheets are hidden, so the first may be last year's.
    const rival = file.kind === "xls" && sheets.slice(index + 1).find(listOn);
    if (!rival) return reading;
    const names = { first: quote(sheet.name ?? ""), second: quote(rival.name ?? "") };
    return { ...reading, refusal: refusal("roster.problems.unclear-sheets", names, { option: "sheetName" }) };
  }
  return first ?? { refusal: refusal("roster.problems.empty", {}) };
}

/** A cell that ends in small letters or a colon belongs to a sentence or a label. */
const isNameLike = (cell?: string): boolean => !!cell && !endsSmall(cell) && !cell.endsWith(":");

function listsPeople({ table, verdicts = [], refusal }: Reading): boolean {
  const { header, body = [] } = table ?? {};
  // A few words on a cover sheet can pass for names, so a table with no header has more to prove.
  if (!header) return body.length > 1 && holdsForMost(body, ({ cells }) => isNameLike(cells.find(isWords)));
  // A list whose columns are in doubt is still the list, and is not passed over for a later one.
  return (
    verdicts.some(({ reason }) => !reason) || /unclear|two-separators/.test(refusal?.problems[0].key ?? "")
  );
}

function rosterOf(file: TableFile, reading: Reading, { source, levelUse }: RosterOptions): Roster {
  const { table, columns, people = [], warnings = [], verdicts = [] } = reading;
  const { worksheets, encoding } = file;
  const { name = {}, level, further = [] } = columns ?? {};
  const sheet = table?.sheet.name;
  const place = source === undefined ? undefined : { file: source, key: worksheets[1] && sheet };
  const rowsLeftOut = [...verdicts, ...outside(reading)].flatMap(leftOut).sort((a, b) => a.row - b.row);
  const names = verdicts.flatMap((verdict) => (verdict.reason ? [] : verdict.name));
  return {
    people,
    skipped: columns
      ? worksheets.flatMap((each) => (each === table?.sheet ? rowsLeftOut : unread(each)))
      : [],
    columns: {
      name: columnsIn(name).map(formatColumn),
      level: level === undefined || levelUse === "ignored" ? null : formatColumn(level),
      further: Object.fromEntries(further.map(([key, column]) => [key, formatColumn(column)])),
    },
    sheets: worksheets.flatMap((each) => each.name ?? []),
    sheet,
    encoding,
    rows: table?.sheet.rows ?? [],
    header: table?.header?.number,
    warnings,
    notices: encodingNotices(file, names),
    refusal: reading.refusal && (located(reading.refusal, { place }) as Refusal),
  };
}

/** The rest of the worksheet. A header is reported only if it could be somebody, as "Kind" or "Player" could. */
function outside({ table, columns }: Reading): Verdict[] {
  if (!table || !columns) return [];
  const { sheet, header, body, hasNeighbour } = table;
  const inside = new Set(body.map(({ number }) => number));
  const isPlain = header?.cells.some(isSureHeading) || (header?.cells.filter(kindOf).length ?? 0) > 1;
  if (header && isPlain && !hasNeighbour) inside.add(header.number);
  function reasonAt(number: number): Reason {
    if (number === header?.number) return hasNeighbour ? "table-beside" : "header";
    return header && number < header.number ? "above-header" : "other-table";
  }
  const nameIn = nameReader(body, columns.name);
  const others = sheet.rows.filter(({ number }) => !inside.has(number));
  return others.map((row) => ({ row, name: nameIn(row), reason: reasonAt(row.number) }));
}

const leftOut = ({ row, name, reason }: Verdict): LeftOut[] =>
  reason ? [{ row: row.number, name, reason: phrase(`roster.problems.reasons.${reason}`, {}) }] : [];

function unread({ name: sheet = "", isHidden, rows }: Worksheet): LeftOut[] {
  const reason = phrase(`roster.problems.${isHidden ? "hidden-sheet" : "other-sheet"}`, {
    sheet: quote(sheet),
  });
  return rows.slice(0, 1).map(({ number }) => ({ row: number, name: "", reason, sheet }));
}
