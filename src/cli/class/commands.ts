// The commands that keep a class book: their words and their flags.
import { type Command, Option } from "commander";
import { kebab } from "../../basics/letter-case.ts";
import { run } from "../../engine/run.ts";
import { openMarks } from "../../materials/class/marks-file.ts";
import { paperOptions, pupilOptions, settingOptions, weekOptions } from "../../materials/class/options.ts";
import setup from "../../materials/class/start.ts";
import { sharedOptions } from "../../materials/material.ts";
import { readInput } from "../../node/read.ts";
import type { Shape } from "../../options/option.ts";
import { checkOptions } from "../../options/read.ts";
import { rosterOptions } from "../../options/roster.ts";
import { refusal } from "../../problem/refusal.ts";
import { type ClassRecord, withPrint } from "../../records/class/rules.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { optionsToKeep } from "../kept-options.ts";
import { platformFor } from "../platform.ts";
import * as actions from "./actions.ts";
import { among, classPath, type Flags, runStep, writeStart } from "./folder.ts";

const { nameColumn, sheetName, encoding } = rosterOptions;
const fileOptions = { nameColumn, sheetName, encoding };

export function define(parent: Command): void {
  const add = (usage: string, summary: string, options: Shape = {}, action?: actions.Action): Command => {
    const command = addFontsFlag(
      addWritingFlags(addFlags(parent.command(usage).description(summary), options)),
    )
      .option("--class <DIR>", "the folder that holds class.json and the paper", "class")
      .hook("preAction", () => {
        const { class: folder, out = folder } = command.opts();
        if (out === "" || out === "-") throw refusal("class.problems.not-a-folder", {});
      });
    if (action)
      command.action(() => runStep(command.opts(), (record) => action(record, command.opts(), command.args)));
    return command;
  };
  /** It writes paper, so it takes flags that stand in for the class's own for this once. */
  const addPrinting = (usage: string, summary: string, options: Shape, action?: actions.Action): Command =>
    addOpenFlag(add(usage, summary, { ...options, ...sharedOptions }, action));
  const addForPupil = (usage: string, summary: string, action: actions.Action): Command =>
    add(usage, summary, pupilOptions, action).option("--no-large-print", "back to the usual size");

  addExamples(addPrinting("start", "begin a class, and deal week 1", setup.options), setup.examples)
    .option("-o, --out <DIR>", "the same as --class")
    .action(start);

  const score = add("score [NAME=MARK...]", "enter marks, or correct them", {
    week: weekOptions.week,
    ...fileOptions,
  });
  addExamples(score.option("--file <FILE>", "a filled marks file").action(enterScores), {
    '"Ada Alder=5" "Ben Birch=absent"': "how many were right",
    '"Cy Cedar=wrong:2,5"': "which were wrong, so that their kinds come back",
    "--file class/week-1-marks.xlsx": "a filled marks workbook",
    '"Ada Alder=none" --week 1': "take a mark away",
  });

  addPrinting("next", "move levels, and deal the next week", paperOptions, actions.next);
  addPrinting("print", "write a week's paper again", { ...weekOptions, ...paperOptions }, actions.print);
  addForPupil("join <NAME...>", "add a pupil, or bring one back", actions.join);
  add("leave <NAME...>", "give a pupil no more sheets, and keep their marks", {}, actions.leave);
  add("rename <OLD> <NEW>", "change a pupil's name in every week", {}, actions.rename);
  addForPupil("set <NAME...>", "set a pupil's next level, language or large print", actions.set);
  addPrinting("report", "write the markbook, and a page for each pupil", {}, actions.report);
  add("show", "list the pupils, with their levels and scores", {}, actions.show);

  const { strict: _, ...kept } = { ...settingOptions, ...sharedOptions };
  const settings = add(
    "settings",
    "show or change the settings; --no-FLAG takes one back",
    kept,
    actions.settings,
  );
  for (const key of Object.keys(kept)) settings.addOption(new Option(`--no-${kebab(key)}`).hideHelp());

  add("undo", "take back the last change", {}, actions.undo);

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
  const choice = checkOptions(fileOptions, among(flags, fileOptions));
  // Standard input can be read only once, and a step may run again.
  const file = flags.file === undefined ? undefined : await openMarks(readInput, flags.file, choice);
  await runStep(flags, (record) => actions.score(record, flags, words, file));
}
