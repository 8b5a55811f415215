// A class's folder. A command writes class.json and the paper together, or not at all.

import { join } from "node:path";
import type { LazyFile } from "../../engine/lazy-file.ts";
import { type Job, paperNames, run } from "../../engine/run.ts";
import { paperOptions } from "../../materials/class/options.ts";
import { paperOf } from "../../materials/class/paper.ts";
import type { Piece } from "../../materials/class/pieces.ts";
import { summaryOf } from "../../materials/class/summary.ts";
import { olderState, sealOf } from "../../node/own-files.ts";
import { type RecordFile, withRecord } from "../../node/record-file.ts";
import { type Written, writeFiles } from "../../node/write.ts";
import type { Shape } from "../../options/option.ts";
import { type Problem, quote } from "../../problem/problem.ts";
import { located, Refusal, refusal } from "../../problem/refusal.ts";
import type { Book } from "../../records/class/book.ts";
import { CLASS_FILE } from "../../records/class/format.ts";
import type { Move } from "../../records/class/levels.ts";
import { type ClassRecord, formatClass, parseClass } from "../../records/class/rules.ts";
import type { WritingFlags } from "../flags.ts";
import { optionsToUse } from "../kept-options.ts";
import { describeFiles, type Outcome, report } from "../outcome.ts";
import { platformFor } from "../platform.ts";
import { isFilledIn } from "./filled-marks.ts";
import { describeDeal, nextSteps } from "./messages.ts";
import { clearOutdated } from "./outdated.ts";

export interface Flags extends WritingFlags, Readonly<Record<string, unknown>> {
  readonly class: string;
  readonly systemFonts: boolean;
}

/** What a command makes of a class. */
export interface Step {
  readonly record: ClassRecord;
  readonly lines: readonly string[];
  readonly warnings?: readonly Problem[];
  readonly pieces?: readonly Piece[];
  readonly moved?: readonly Move[];
  /** Its week has been printed before, so a marks workbook that is being filled in is left as it is. */
  readonly isReprint?: boolean;
}

/** All that one command writes. A new class has nothing `before`. */
interface Update extends Step {
  readonly before?: ClassRecord;
  readonly job?: Job;
}

/** Those of the flags that are a shape's options. */
export const among = (flags: Flags, shape: Shape): Record<string, unknown> =>
  Object.fromEntries(Object.entries(flags).filter(([key]) => Object.hasOwn(shape, key)));

export const classPath = (flags: Flags): string => join(flags.class, CLASS_FILE);

export async function writeStart(flags: Flags, record: ClassRecord, job: Job): Promise<void> {
  const path = classPath(flags);
  const outcome = await withRecord(path, (file) => {
    if (file.text !== undefined && !flags.force)
      throw refusal("class.problems.exists", { path: quote(path) });
    return write(flags, file, { record, job, lines: describeDeal(record.state) });
  });
  await report(flags, outcome);
}

export async function runStep(
  flags: Flags,
  stepOf: (record: ClassRecord) => Step | Promise<Step>,
): Promise<void> {
  const path = classPath(flags);
  const outcome = await withRecord(path, async (file) => {
    if (file.text === undefined) throw refusal("class.problems.missing", { folder: quote(flags.class) });
    const before = parseClass(file.text, path);
    const step = await stepOf(before);
    const job = step.pieces && (await startPaper(flags, step.record.state, step.pieces));
    return write(flags, file, { ...step, before, job });
  }).catch((error) => {
    throw isAboutPuzzle(error) ? located(error, { place: { file: path } }) : error;
  });
  await report(flags, outcome);
}

/** A stored puzzle is proven only when it is used, so some damage shows only then. */
const isAboutPuzzle = (error: unknown): boolean =>
  error instanceof Refusal && /^game\.|not-a-puzzle$/.test(error.problems[0].key);

export function startPaper(flags: Flags, book: Book, pieces: readonly Piece[]): Promise<Job> {
  const options = { ...optionsToUse(book.print, flags, classPath(flags)), ...among(flags, paperOptions) };
  return run(paperOf(book, pieces), options, platformFor(flags));
}

async function write(flags: Flags, file: RecordFile, update: Update): Promise<Outcome> {
  const { record, job, lines, warnings = [], pieces = [], moved, isReprint } = update;
  const [folder, book] = [flags.class, record.state];
  const paper = (job?.files ?? []).filter(({ name }) => !(isReprint && isFilledIn(join(folder, name))));
  const week = pieces.find((piece) => typeof piece === "object");
  // It proves the week's puzzles, so any damage to them shows before anything is written.
  const summary = flags.json ? summaryOf(book, week, moved) : undefined;
  const { files, cleared } = await commit(flags, file, update, paper);
  return {
    files,
    warnings: [...(job?.warnings() ?? []), ...warnings],
    notices: job?.notices(),
    lines: [
      ...lines,
      ...describeFiles(files, job ? paperNames({ ...job, files: paper }) : []),
      ...cleared,
      ...nextSteps(book, folder),
    ],
    details: () => summary,
  };
}

async function commit(
  flags: Flags,
  { inTurn, text }: RecordFile,
  { record, before, job }: Update,
  paper: readonly LazyFile[],
): Promise<{ files: Written[]; cleared: string[] }> {
  // A command that only reads takes no lock, and so works in a folder that cannot be written.
  if (record === before && paper.length === 0) return { files: [], cleared: [] };
  const { class: folder, force = false, json } = flags;
  const placed = paper.map((file) => ({ path: join(folder, file.name), file, unhashed: !json }));
  const otherKey = placed.find(({ path, file }) => !force && file.isPrivate && isWorksheetKey(path));
  if (otherKey) throw refusal("class.problems.other-key", { path: quote(otherKey.path) });

  const guard = {
    force,
    inputs: [...(job?.inputs ?? [])],
    isOurs: (path: string) => path === classPath(flags),
  };
  return inTurn(async (recordFile) => {
    const written = await writeFiles(
      record === before ? placed : [...placed, recordFile(formatClass(record))],
      guard,
    );
    const fresh = new Set(placed.map(({ path }) => path));
    const isReplaced = !before && text !== undefined;
    const cleared = clearOutdated(folder, record.state, { before: before?.state, isReplaced, fresh });
    return { files: written.slice(0, paper.length), cleared };
  });
}

/** A key with an edition, or from an older release, is `worksheet`'s. No record could print it again. */
const isWorksheetKey = (path: string): boolean => !!(sealOf(path)?.edition || olderState(path));
