// A class for a program that keeps the text of class.json itself.

import * as z from "zod/mini";
import { run } from "../engine/run.ts";
import { dealLate, next } from "../materials/class/deal.ts";
import { marksIn, openMarks } from "../materials/class/marks-file.ts";
import { type paperOptions, pupilOptions, settingOptions } from "../materials/class/options.ts";
import { paperOf } from "../materials/class/paper.ts";
import setup from "../materials/class/start.ts";
import { reconfigure, typedMarks } from "../materials/class/steps.ts";
import { type ClassSummary, summaryOf } from "../materials/class/summary.ts";
import { sharedOptions } from "../materials/material.ts";
import { withoutFiles } from "../materials/print-options.ts";
import { nodePlatform } from "../node/platform.ts";
import { parseLabel } from "../options/label.ts";
import { parseLanguage } from "../options/language.ts";
import type { Shape } from "../options/option.ts";
import { checkOptions } from "../options/read.ts";
import type { Problem } from "../problem/problem.ts";
import { warningText } from "../problem/terminal.ts";
import type { Level } from "../puzzles/puzzle.ts";
import { findPupil } from "../records/class/book.ts";
import * as changes from "../records/class/changes.ts";
import { CLASS_FILE } from "../records/class/format.ts";
import { type Move, movesOf } from "../records/class/levels.ts";
import { CLASS, type ClassRecord, formatClass, parseClass, withPrint } from "../records/class/rules.ts";
import { undo } from "../records/log.ts";
import { MAX_NAME_CHARACTERS } from "../roster/limits.ts";
import { tidyName } from "../roster/names.ts";
import { checkObject, checkValue } from "./arguments.ts";
import { makePaper, type Paperwork } from "./make.ts";

type Typed<S extends Shape> = z.input<z.ZodMiniObject<S>>;

export type ClassOptions = Typed<typeof setup.options>;

const markSchema = z.union([z.number(), z.string(), z.null(), z.strictObject({ wrong: z.array(z.int()) })]);

/** How many were right, a text that `dotbox class score` takes, the wrong puzzles' numbers, or `null` for none. */
export type ClassMark = z.input<typeof markSchema>;

const week = z.strictObject({ week: z.int(), only: z.optional(z.array(z.string()).check(z.minLength(1))) });
const piecesSchema = z.array(z.union([z.int(), week, z.enum(["markbook", "reports"])])).check(z.minLength(1));

/** It is never altered. Each change gives a new one, or throws a DotboxError. */
export interface OpenClass {
  /** What to store as class.json. */
  readonly text: string;
  /** What `dotbox class … --json` prints. */
  readonly state: ClassSummary;
  /** Of the change that led to it. */
  readonly warnings: readonly string[];
  score(marks: Readonly<Record<string, ClassMark>>, week?: number): OpenClass;
  scoreFile(bytes: Uint8Array, week?: number): Promise<OpenClass>;
  next(): OpenClass;
  join(name: string, needs?: Typed<typeof pupilOptions>): OpenClass;
  /** Gives a newcomer a sheet for this week. */
  deal(name: string): OpenClass;
  leave(name: string): OpenClass;
  rename(name: string, to: string): OpenClass;
  set(name: string, needs: Typed<typeof pupilOptions>): OpenClass;
  settings(options: Typed<typeof settingOptions & typeof sharedOptions>): OpenClass;
  undo(): OpenClass;
  /** A week's paper by its number, or other paper by its name. The options override the class's own. */
  paper(
    pieces: z.input<typeof piecesSchema>,
    options?: Typed<typeof paperOptions & typeof sharedOptions>,
  ): Promise<Paperwork>;
}

export function openClass(text: string): OpenClass {
  return opened(
    parseClass(checkValue(z.string(), text, "openClass", "the text of a class.json"), CLASS_FILE),
  );
}

/** A new class, with its first week dealt. */
export async function startClass(options: ClassOptions): Promise<OpenClass> {
  const given = checkObject(options, "startClass");
  const job = await run(setup, given, nodePlatform());
  return opened(withPrint(job.details?.().record as ClassRecord, withoutFiles(given)), job.warnings());
}

const nameFrom = (value: unknown): string =>
  parseLabel(checkValue(z.string(), value, "A class", "a name as text"), MAX_NAME_CHARACTERS);

const weekFrom = (value: unknown): number | undefined =>
  checkValue(z.optional(z.int()), value, "A class", "a week's number");

function needsFrom(value: unknown): changes.Needs {
  const { level, lang, largePrint } = checkOptions(pupilOptions, checkObject(value, "A class"));
  const needs = { level: level as Level | undefined, largePrint };
  return lang === undefined ? needs : { ...needs, lang: lang === "none" ? null : parseLanguage(lang) };
}

const asTyped = (mark: ClassMark): string =>
  mark !== null && typeof mark === "object" ? `wrong:${mark.wrong.join()}` : String(mark ?? "");

function opened(
  record: ClassRecord,
  warnings: readonly Problem[] = [],
  moved: readonly Move[] = [],
): OpenClass {
  const book = record.state;
  return {
    get text() {
      return formatClass(record);
    },
    get state() {
      return structuredClone(summaryOf(book, undefined, moved));
    },
    warnings: warnings.map(warningText),
    score(given, number) {
      const marks = checkValue(z.record(z.string(), markSchema), given, "score", "marks by name");
      const entries = Object.entries(marks).map(([name, mark]) => [nameFrom(name), asTyped(mark)] as const);
      return opened(changes.score(record, typedMarks(record, entries, weekFrom(number)), number));
    },
    async scoreFile(given, number) {
      const bytes = checkValue(
        z.instanceof(Uint8Array),
        given,
        "scoreFile",
        "a file's bytes, as a Uint8Array",
      );
      const file = await openMarks(nodePlatform().read, bytes);
      const { week, marks, warnings } = marksIn(book, file, weekFrom(number));
      return opened(changes.score(record, marks, week), warnings);
    },
    next: () => opened(next(record), [], movesOf(book)),
    join: (name, needs = {}) => opened(changes.join(record, tidyName(nameFrom(name)), needsFrom(needs))),
    deal: (name) => opened(dealLate(record, [findPupil(book, nameFrom(name))])),
    leave: (name) => opened(changes.leave(record, nameFrom(name))),
    rename: (name, to) => opened(changes.rename(record, nameFrom(name), tidyName(nameFrom(to)))),
    set: (name, needs) => opened(changes.set(record, nameFrom(name), needsFrom(needs))),
    settings(options) {
      const given = checkObject(options, "settings");
      checkOptions({ ...settingOptions, ...sharedOptions }, given);
      const own = Object.entries(given).filter(([key]) => Object.hasOwn(settingOptions, key));
      return opened(reconfigure(record, Object.fromEntries(own), withoutFiles(given)));
    },
    undo: () => opened(undo(CLASS, record)),
    async paper(given, options = {}) {
      const wanted = 'a list of weeks\' numbers, { week, only }, "markbook" or "reports"';
      const pieces = checkValue(piecesSchema, given, "paper", wanted);
      const material = paperOf(
        book,
        pieces.map((piece) => (typeof piece === "number" ? { week: piece } : piece)),
      );
      return makePaper(material, { ...withoutFiles(book.print), ...checkObject(options, "paper") });
    },
  };
}
