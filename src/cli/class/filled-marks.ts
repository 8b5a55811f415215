// The marks workbooks that have been filled in, in a class's folder. Each mark in them is taken once, when it is
// new, so whichever was given last counts: a cell or a typed mark.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { marksIn, openMarks } from "../../materials/class/marks-file.ts";
import { isUntouched } from "../../node/own-files.ts";
import { readInput, statOf } from "../../node/read.ts";
import type { Problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import { score, withoutRepeats } from "../../records/class/changes.ts";
import type { ClassRecord } from "../../records/class/rules.ts";
import { describeChange, describePassedOver } from "./messages.ts";

/** A spreadsheet offers to save the workbook in its own format, or as CSV. */
const MARKS_FILE = /^week-([1-9]\d*)-marks\.(?:xlsx|ods|xls|csv)$/;

/** A marks workbook that somebody has typed in. */
export const isFilledIn = (path: string): boolean =>
  MARKS_FILE.test(basename(path)) && !!statOf(path)?.size && !isUntouched(path);

/** In the order in which they were saved. */
export const filledIn = (folder: string): { path: string; week: number }[] =>
  readdirSync(folder)
    .map((name) => ({ path: join(folder, name), week: Number(MARKS_FILE.exec(name)?.[1]) }))
    .filter(({ path }) => isFilledIn(path))
    .sort((a, b) => (statOf(a.path)?.mtimeMs ?? 0) - (statOf(b.path)?.mtimeMs ?? 0));

interface Taken {
  record: ClassRecord;
  readonly lines: string[];
  readonly warnings: Problem[];
}

/** A fault in the workbook of the `needed` week is a refusal. In any other it is a warning. */
export async function takeNewMarks(record: ClassRecord, folder: string, needed?: number): Promise<Taken> {
  const taken: Taken = { record, lines: [], warnings: [] };
  for (const { path, week } of filledIn(folder).filter(({ week }) => week <= record.state.weeks.length)) {
    try {
      const before = taken.record;
      const { marks, warnings } = marksIn(before.state, await openMarks(readInput, path), week);
      taken.record = score(before, withoutRepeats(before, marks, week), week);
      if (taken.record !== before)
        taken.lines.push(`Took scores from ${path}.`, ...describeChange(before, taken.record));
      if (week !== needed) continue;
      taken.warnings.push(...warnings);
      taken.lines.push(...describePassedOver(taken.record, score(taken.record, marks, week), path));
    } catch (error) {
      if (week === needed || !(error instanceof Refusal)) throw error;
      taken.warnings.push(...error.problems);
    }
  }
  return taken;
}
