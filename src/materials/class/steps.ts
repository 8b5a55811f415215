// Steps that take what was typed, and need more than the record. The command and the library share them.
import { checkOptions } from "../../options/read.ts";
import { refusal } from "../../problem/refusal.ts";
import { findSheet, pupilNamed, weekOf } from "../../records/class/book.ts";
import { configure, type Marks } from "../../records/class/changes.ts";
import type { Start } from "../../records/class/format.ts";
import type { ClassRecord } from "../../records/class/rules.ts";
import { dealLate } from "./deal.ts";
import { settingOptions, settingsOf } from "./options.ts";
import type { WeekPiece } from "./pieces.ts";
import { parseMark } from "./typed-marks.ts";

/** Each entry is a name or a sheet's number, and a mark as it was typed. */
export function typedMarks(
  { state: book }: ClassRecord,
  entries: readonly (readonly [string, string])[],
  number?: number,
): Marks {
  const week = weekOf(book, number);
  return entries.map(([who, typed]) => {
    const sheet = findSheet(book, week, who);
    if (sheet.pupil === undefined) throw refusal("class.problems.spare-sheet", { number: sheet.number });
    const { name } = book.pupils[sheet.pupil];
    return { name, mark: parseMark(typed, name, sheet.puzzles.length) };
  });
}

/** To ask for a newcomer's sheet of this week deals them one. */
export function readyToPrint(record: ClassRecord, { week, only = [] }: WeekPiece): ClassRecord {
  if (week !== record.state.weeks.length) return record;
  return dealLate(
    record,
    only.flatMap((typed) => pupilNamed(record.state, typed) ?? []),
  );
}

/** `given` holds options as they were typed. Those that are `false` go back to their defaults. */
export function reconfigure(
  record: ClassRecord,
  given: Readonly<Record<string, unknown>>,
  print: Start["print"],
): ClassRecord {
  const { state } = record;
  const options = checkOptions(settingOptions, unlessFalse({ ...state.settings, ...given }));
  const settings = settingsOf(options, state.pupils.length);
  return configure(record, settings, unlessFalse({ ...state.print, ...print }));
}

const unlessFalse = <Value>(options: Readonly<Record<string, Value>>): Record<string, Value> =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== false && value !== undefined));
