// The commands that run an event.
import type { Command } from "commander";
import { run } from "../../engine/run.ts";
import setup from "../../materials/event/start.ts";
import { sharedOptions } from "../../materials/material.ts";
import { checkOptions } from "../../options/read.ts";
import { refusal } from "../../problem/refusal.ts";
import { withPrint } from "../../records/event/changes.ts";
import type { EventRecord } from "../../records/event/event.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { optionsToKeep } from "../kept-options.ts";
import { platformFor } from "../platform.ts";
import { ACTIONS, actionOptions } from "./actions.ts";
import { eventPath, type Flags, runStep, writeStart } from "./folder.ts";

export function define(parent: Command): void {
  const add = (name: string, summary: string): Command =>
    addFontsFlag(addWritingFlags(parent.command(name).description(summary)))
      .option("--event <DIR>", "the folder that holds event.json and the paper", "event")
      .hook("preAction", (command) => {
        const { event, out = event } = command.opts();
        if (out === "" || out === "-") throw refusal("event.problems.not-a-folder", {});
      });

  const first = addExamples(add("start", "begin an event, and pair round 1"), setup.examples);
  addOpenFlag(addFlags(first, setup.options)).option("-o, --out <DIR>", "the same as --event").action(start);

  for (const [name, { summary, words = {}, options = [], prints, step }] of Object.entries(ACTIONS)) {
    const own = Object.fromEntries(options.map((key) => [key, actionOptions[key]]));
    const command = addFlags(add(name, summary), { ...own, ...(prints && sharedOptions) });
    if (prints) addOpenFlag(command);
    for (const [word, help] of Object.entries(words)) command.argument(word, help);
    command.action(() => {
      const flags = command.opts<Flags>();
      const given = checkOptions(actionOptions, Object.fromEntries(options.map((key) => [key, flags[key]])));
      return runStep(flags, (event) => step(event, command.args, given));
    });
  }
  // Last, or each command would inherit them.
  addExamples(parent, {
    "start --roster club.csv": "pair round 1, and write its paper",
    "result 1=27-23 2=20": "the boxes at tables 1 and 2",
    next: "pair the next round",
    "final --top 4": "semi-finals, then a final",
    finish: "standings and certificates",
  });
}

async function start({ out, ...all }: Flags & { out?: string }): Promise<void> {
  const flags = { ...all, event: out ?? all.event };
  const { event, json, quiet, force, open, systemFonts, ...given } = flags;
  const job = await run(setup, given, platformFor(flags));
  const begun = job.details?.().event as EventRecord;
  await writeStart(flags, withPrint(begun, optionsToKeep(given, eventPath(flags))), job);
}
