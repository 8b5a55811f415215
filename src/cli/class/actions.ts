// What each class command does to the record.

import { join as joinPath } from "node:path";
import { next } from "../../materials/class/deal.ts";
import { type MarksFile, marksIn, openMarks } from "../../materials/class/marks-file.ts";
import { marksName } from "../../materials/class/pieces.ts";
import { readyToPrint, typedMarks } from "../../materials/class/steps.ts";
import { readInput } from "../../node/read.ts";
import { parseLabel } from "../../options/label.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { unmarked, weekOf } from "../../records/class/book.ts";
import { score } from "../../records/class/changes.ts";
import { movesOf } from "../../records/class/levels.ts";
import { CLASS, type ClassRecord } from "../../records/class/rules.ts";
import { undo } from "../../records/log.ts";
import { MAX_NAME_CHARACTERS } from "../../roster/limits.ts";
import type { Step } from "./folder.ts";
import { describeChange, describeDeal, describeUndo } from "./messages.ts";
import { isFilledIn } from "./outdated.ts";

export const nameIn = (typed: string): string => parseLabel(typed, MAX_NAME_CHARACTERS);

export const changed = (before: ClassRecord, record: ClassRecord): Step => ({
  record,
  lines: describeChange(before, record),
});

/** A week's workbook in the class's folder, if somebody has typed in it. */
async function filledWorkbook(
  folder: string,
  week: number,
): Promise<(MarksFile & { path: string }) | undefined> {
  const path = joinPath(folder, marksName(week));
  return isFilledIn(path) ? { path, ...(await openMarks(readInput, path)) } : undefined;
}

interface Scoring {
  readonly folder: string;
  readonly words: readonly string[];
  readonly file?: MarksFile;
  readonly week?: number;
}

/** A typed mark counts over the file's. With neither, the week's own workbook is read. */
export async function scoreStep(
  before: ClassRecord,
  { folder, words, file: given, week: asked }: Scoring,
): Promise<Step> {
  const file =
    given ??
    (words.length > 0 ? undefined : await filledWorkbook(folder, weekOf(before.state, asked).number));
  if (!file && words.length === 0) throw refusal("class.problems.nothing-to-score", {});
  const {
    week,
    marks: read,
    warnings,
  } = file ? marksIn(before.state, file, asked) : { week: asked, marks: [], warnings: [] };
  const typed = typedMarks(before, words.map(entryIn), week);
  const marks = [...read.filter(({ name }) => !typed.some((each) => each.name === name)), ...typed];
  return { ...changed(before, score(before, marks, week)), warnings };
}

/** A name may hold "=", and a mark never does. */
function entryIn(word: string): [string, string] {
  const at = word.lastIndexOf("=");
  if (at <= 0 || word.slice(at + 1).trim() === "")
    throw refusal("class.problems.not-a-mark", { word: quote(word) });
  return [nameIn(word.slice(0, at)), word.slice(at + 1)];
}

/** Scores that wait in the week's workbook are taken first. Otherwise nobody would move by them. */
export async function nextStep(before: ClassRecord, folder: string): Promise<Step> {
  const week = weekOf(before.state);
  const waiting = new Set(unmarked(before.state, week).map(({ name }) => name));
  const file = waiting.size > 0 ? await filledWorkbook(folder, week.number) : undefined;
  const marks = file
    ? marksIn(before.state, file, week.number).marks.filter(({ name }) => waiting.has(name))
    : [];
  const scored = score(before, marks);
  const record = next(scored);
  const taken =
    marks.length > 0 ? [`Took scores from ${file?.path}.`, ...describeChange(before, scored)] : [];
  return {
    record,
    lines: [...taken, ...describeDeal(record.state, scored.state)],
    pieces: [{ week: week.number + 1 }],
    moved: movesOf(scored.state),
  };
}

export function printStep(before: ClassRecord, asked?: number, only?: readonly string[]): Step {
  const piece = { week: weekOf(before.state, asked).number, only };
  const record = readyToPrint(before, piece);
  return {
    record,
    lines: record === before ? [] : describeChange(before, record),
    pieces: [piece],
    isReprint: true,
  };
}

export const undoStep = (before: ClassRecord): Step => ({
  record: undo(CLASS, before),
  lines: [describeUndo(before)],
});
