// The commands that keep a class book: their words and their flags.
import { type Command, Option } from "commander";
import { kebab } from "../../basics/letter-case.ts";
import { run } from "../../engine/run.ts";
import { openMarks } from "../../materials/class/marks-file.ts";
import { pupilLanguage } from "../../materials/class/needs.ts";
import { paperOptions, pupilOptions, settingOptions, weekOptions } from "../../materials/class/options.ts";
import setup from "../../materials/class/start.ts";
import { reconfigure } from "../../materials/class/steps.ts";
import { sharedOptions } from "../../materials/material.ts";
import { readInput } from "../../node/read.ts";
import type { Shape } from "../../options/option.ts";
import { checkOptions } from "../../options/read.ts";
import { rosterOptions } from "../../options/roster.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import { join, leave, type Needs, rename, set } from "../../records/class/changes.ts";
import { type ClassRecord, withPrint } from "../../records/class/rules.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { optionsToKeep, optionsToUse } from "../kept-options.ts";
import { platformFor } from "../platform.ts";
import { changed, nameIn, nextStep, printStep, scoreStep, undoStep } from "./actions.ts";
import { classPath, type Flags, runStep, type Step, startPaper, writeStart } from "./folder.ts";
import { describeClass, describeSettings } from "./messages.ts";

const { nameColumn, sheetName, encoding } = rosterOptions;
const fileOptions = { nameColumn, sheetName, encoding };

/** Those of the flags that are a shape's. */
const among = (flags: Flags, shape: Shape): Record<string, unknown> =>
  Object.fromEntries(Object.entries(flags).filter(([key]) => Object.hasOwn(shape, key)));

const read = <S extends Shape>(flags: Flags, shape: S) => checkOptions(shape, among(flags, shape));

export function define(parent: Command): void {
  const add = (usage: string, summary: string, options: Shape = {}): Command =>
    addFontsFlag(addWritingFlags(addFlags(parent.command(usage).description(summary), options)))
      .option("--class <DIR>", "the folder that holds class.json and the paper", "class")
      .hook("preAction", (command) => {
        const { class: folder, out = folder } = command.opts();
        if (out === "" || out === "-") throw refusal("class.problems.not-a-folder", {});
      });
  /** It writes paper, so it takes flags that stand in for the class's own for this once. */
  const addPrinting = (usage: string, summary: string, options: Shape = {}): Command =>
    addOpenFlag(add(usage, summary, { ...options, ...sharedOptions }));
  const addForPupil = (usage: string, summary: string): Command =>
    add(usage, summary, pupilOptions).option("--no-large-print", "back to the usual size");

  addExamples(addPrinting("start", "begin a class, and deal week 1", setup.options), setup.examples)
    .option("-o, --out <DIR>", "the same as --class")
    .action(start);
  addExamples(
    add("score [NAME=MARK...]", "enter marks, or correct them", { week: weekOptions.week, ...fileOptions }),
    {
      '"Ada Alder=5" "Ben Birch=absent"': "how many were right",
      '"Cy Cedar=wrong:2,5"': "which were wrong, so that their kinds come back",
      "--file class/week-1-marks.xlsx": "a filled marks workbook",
      '"Ada Alder=none" --week 1': "take a mark away",
    },
  )
    .option("--file <FILE>", "a filled marks file")
    .action(enterScores);
  addPrinting("next", "move levels, and deal the next week", paperOptions).action((flags: Flags) =>
    runStep(flags, (record) => nextStep(record, flags.class)),
  );
  addPrinting("print", "write a week's paper again", { ...weekOptions, ...paperOptions }).action(
    (flags: Flags) => {
      const { week, only } = read(flags, weekOptions);
      return runStep(flags, (record) => printStep(record, week, only));
    },
  );
  addForPupil("join <NAME...>", "add a pupil, or bring one back").action((words: string[], flags: Flags) =>
    runStep(flags, async (record) =>
      changed(record, join(record, nameIn(words.join(" ")), await needsIn(flags, record))),
    ),
  );
  add("leave <NAME...>", "give a pupil no more sheets, and keep their marks").action(
    (words: string[], flags: Flags) =>
      runStep(flags, (record) => changed(record, leave(record, nameIn(words.join(" "))))),
  );
  add("rename <OLD> <NEW>", "change a pupil's name in every week").action(
    (old: string, to: string, flags: Flags) =>
      runStep(flags, (record) => changed(record, rename(record, nameIn(old), nameIn(to)))),
  );
  addForPupil("set <NAME...>", "set a pupil's next level, language or large print").action(
    (words: string[], flags: Flags) => {
      if (Object.keys(among(flags, pupilOptions)).length === 0)
        throw refusal("class.problems.nothing-to-set", {});
      return runStep(flags, async (record) =>
        changed(record, set(record, nameIn(words.join(" ")), await needsIn(flags, record))),
      );
    },
  );
  addPrinting("report", "write the markbook, and a page for each pupil").action((flags: Flags) =>
    runStep(flags, (record) => ({ record, lines: [], pieces: ["markbook", "reports"] })),
  );
  add("show", "list the pupils, with their levels and scores").action((flags: Flags) =>
    runStep(flags, (record) => ({ record, lines: describeClass(record.state) })),
  );
  const { strict: _, ...kept } = { ...settingOptions, ...sharedOptions };
  const settings = add("settings", "show or change what start was told; --no-FLAG takes a flag back", kept);
  for (const key of Object.keys(kept)) settings.addOption(new Option(`--no-${kebab(key)}`).hideHelp());
  settings.action((flags: Flags) => runStep(flags, (record) => settingsStep(record, flags)));
  add("undo", "take back the last change").action((flags: Flags) => runStep(flags, undoStep));

  // Last, or each command would inherit them.
  addExamples(parent, {
    "start --roster class.csv": "week 1's sheets, key and marks workbook",
    'score "Ada Alder=5" "Ben Birch=absent"': "this week's marks",
    next: "move levels, and deal the next week",
    'print --week 1 --only "Ada Alder"': "a lost sheet again",
    report: "the markbook, and a page for each pupil to take home",
  });
}

async function start({ out, ...all }: Flags & { out?: string }): Promise<void> {
  const flags = { ...all, class: out ?? all.class };
  const given = among(flags, setup.options);
  const job = await run(setup, given, platformFor(flags));
  const begun = job.details?.().record as ClassRecord;
  await writeStart(flags, withPrint(begun, optionsToKeep(given, classPath(flags))), job);
}

async function enterScores(words: string[], flags: Flags & { file?: string }): Promise<void> {
  const { week } = read(flags, weekOptions);
  // Standard input can be read only once, and a step may run again.
  const file =
    flags.file === undefined ? undefined : await openMarks(readInput, flags.file, read(flags, fileOptions));
  await runStep(flags, (record) => scoreStep(record, { folder: flags.class, words, file, week }));
}

async function needsIn(flags: Flags, { state }: ClassRecord): Promise<Needs> {
  const { level, lang, largePrint } = read(flags, pupilOptions);
  const needs = { level: level as Level | undefined, largePrint };
  if (lang === undefined) return needs;
  const { templates } = optionsToUse(state.print, {}, classPath(flags));
  return { ...needs, lang: await pupilLanguage(platformFor(flags), lang, templates as string | undefined) };
}

async function settingsStep(before: ClassRecord, flags: Flags): Promise<Step> {
  const print = Object.entries(among(flags, sharedOptions));
  const [dropped, given] = [true, false].map((isOff) =>
    Object.fromEntries(print.filter(([, value]) => (value === false) === isOff)),
  );
  const kept = { ...optionsToKeep(given, classPath(flags)), ...(dropped as Record<string, false>) };
  const record = reconfigure(before, among(flags, settingOptions), kept);
  // Paper that could not be printed is refused now, and not next week.
  if (record !== before)
    await startPaper({ class: flags.class, systemFonts: flags.systemFonts }, record.state, [
      { week: record.state.weeks.length },
    ]);
  return { record, lines: describeSettings(record.state) };
}
