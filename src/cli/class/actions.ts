// What each class command does to the record.

import * as dealing from "../../materials/class/deal.ts";
import { type MarksFile, marksIn } from "../../materials/class/marks-file.ts";
import { pupilLanguage } from "../../materials/class/needs.ts";
import { pupilOptions, settingOptions, weekOptions } from "../../materials/class/options.ts";
import { readyToPrint, reconfigure, typedMarks } from "../../materials/class/steps.ts";
import { sharedOptions } from "../../materials/material.ts";
import { parseLabel } from "../../options/label.ts";
import { checkOptions } from "../../options/read.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import { weekOf } from "../../records/class/book.ts";
import * as changes from "../../records/class/changes.ts";
import { movesOf } from "../../records/class/levels.ts";
import { CLASS, type ClassRecord } from "../../records/class/rules.ts";
import * as log from "../../records/log.ts";
import { MAX_NAME_CHARACTERS } from "../../roster/limits.ts";
import { tidyName } from "../../roster/names.ts";
import { optionsToKeep, optionsToUse } from "../kept-options.ts";
import { platformFor } from "../platform.ts";
import { filledIn, takeNewMarks } from "./filled-marks.ts";
import { among, classPath, type Flags, type Step, startPaper } from "./folder.ts";
import { describeChange, describeClass, describeDeal, describeSettings, describeUndo } from "./messages.ts";

/** `words` are those after the name of the command. */
export type Action = (before: ClassRecord, flags: Flags, words: readonly string[]) => Step | Promise<Step>;

const nameIn = (...words: readonly string[]): string => parseLabel(words.join(" "), MAX_NAME_CHARACTERS);

const changed = (before: ClassRecord, record: ClassRecord): Step => ({
  record,
  lines: describeChange(before, record),
});

/** A typed mark counts over the file's, and both over the folder's workbooks. */
export async function score(
  before: ClassRecord,
  flags: Flags,
  words: readonly string[],
  file?: MarksFile,
): Promise<Step> {
  const { week: asked } = checkOptions(weekOptions, among(flags, weekOptions));
  if (!file && words.length === 0) return scoreFromFolder(before, flags.class, asked);
  const taken = await takeNewMarks(before, flags.class);
  const read = file && marksIn(before.state, file, asked);
  const week = read?.week ?? asked;
  const typed = typedMarks(before, words.map(entryIn), week);
  const others = read?.marks.filter(({ name }) => !typed.some((each) => each.name === name)) ?? [];
  const record = changes.score(taken.record, [...others, ...typed], week);
  const isTakenOnly = record === taken.record && record !== before;
  return {
    record,
    lines: [...taken.lines, ...(isTakenOnly ? [] : describeChange(taken.record, record))],
    warnings: [...taken.warnings, ...(read?.warnings ?? [])],
  };
}

async function scoreFromFolder(before: ClassRecord, folder: string, asked?: number): Promise<Step> {
  const taken = await takeNewMarks(before, folder, weekOf(before.state, asked).number);
  if (taken.record !== before) return taken;
  if (filledIn(folder).length === 0) throw refusal("class.problems.nothing-to-score", {});
  return { ...taken, lines: ["No workbook has a new mark.", ...taken.lines] };
}

/** A name may hold "=", and a mark never does. */
function entryIn(word: string): [string, string] {
  const at = word.lastIndexOf("=");
  if (at <= 0 || word.slice(at + 1).trim() === "")
    throw refusal("class.problems.not-a-mark", { word: quote(word) });
  return [nameIn(word.slice(0, at)), word.slice(at + 1)];
}

/** Marks that wait in the workbooks are taken first. Otherwise nobody would move by them. */
export const next: Action = async (before, flags) => {
  const week = before.state.weeks.length;
  const { record: scored, lines, warnings } = await takeNewMarks(before, flags.class, week);
  const record = dealing.next(scored);
  return {
    record,
    lines: [...lines, ...describeDeal(record.state, scored.state)],
    warnings,
    pieces: [{ week: week + 1 }],
    moved: movesOf(scored.state),
  };
};

export const print: Action = (before, flags) => {
  const { week, only } = checkOptions(weekOptions, among(flags, weekOptions));
  const piece = { week: weekOf(before.state, week).number, only };
  const record = readyToPrint(before, piece);
  const lines = record === before ? [] : describeChange(before, record);
  return { record, lines, pieces: [piece], isReprint: true };
};

export const join: Action = async (before, flags, words) =>
  changed(before, changes.join(before, tidyName(nameIn(...words)), await typedNeeds(before, flags)));

export const leave: Action = (before, _, words) => changed(before, changes.leave(before, nameIn(...words)));

export const rename: Action = (before, _, [old, to]) =>
  changed(before, changes.rename(before, nameIn(old), tidyName(nameIn(to))));

export const set: Action = async (before, flags, words) => {
  if (Object.keys(among(flags, pupilOptions)).length === 0)
    throw refusal("class.problems.nothing-to-set", {});
  return changed(before, changes.set(before, nameIn(...words), await typedNeeds(before, flags)));
};

async function typedNeeds({ state }: ClassRecord, flags: Flags): Promise<changes.Needs> {
  const { level, lang, largePrint } = checkOptions(pupilOptions, among(flags, pupilOptions));
  const needs = { level: level as Level | undefined, largePrint };
  if (lang === undefined) return needs;
  const { templates } = optionsToUse(state.print, {}, classPath(flags));
  return { ...needs, lang: await pupilLanguage(platformFor(flags), lang, templates as string | undefined) };
}

export const report: Action = async (before, flags) => ({
  ...(await takeNewMarks(before, flags.class, before.state.weeks.length)),
  pieces: ["markbook", "reports"],
});

export const show: Action = (record) => ({ record, lines: describeClass(record.state) });

export const settings: Action = async (before, flags) => {
  const given = Object.entries(among(flags, sharedOptions));
  const kept = optionsToKeep(
    Object.fromEntries(given.filter(([, value]) => value !== false)),
    classPath(flags),
  );
  const print = Object.fromEntries(given.map(([key]) => [key, kept[key] ?? false]));
  const record = reconfigure(before, among(flags, settingOptions), print);
  // Paper that could not be printed is refused now, and not next week.
  const plain = { class: flags.class, systemFonts: flags.systemFonts };
  if (record !== before) await startPaper(plain, record.state, [{ week: record.state.weeks.length }]);
  return { record, lines: describeSettings(record.state) };
};

export const undo: Action = (before) => ({ record: log.undo(CLASS, before), lines: [describeUndo(before)] });
