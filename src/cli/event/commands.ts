// The commands that run an event.
import type { Command } from "commander";
import { run } from "../../engine/run.ts";
import type { Piece } from "../../materials/event/paper.ts";
import setup from "../../materials/event/start.ts";
import { sharedOptions } from "../../materials/material.ts";
import { parseLabel } from "../../options/label.ts";
import { integer, numberFlag, type Options, optional, type Shape, toggle } from "../../options/option.ts";
import { checkOptions } from "../../options/read.ts";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { absent, enter, finish, join, leave, next, undo } from "../../records/event/changes.ts";
import { replay, type Tournament } from "../../records/event/event.ts";
import { type Log, MAX_ROUNDS, type Result } from "../../records/event/log.ts";
import { MAX_NAME_CHARACTERS } from "../../roster/limits.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { platformFor } from "../platform.ts";
import { type Flags, runStep, type Step, writeStart } from "./folder.ts";
import { optionsToKeep } from "./kept-options.ts";
import { describeChange, describeStandings, describeUndo } from "./messages.ts";

const stepOptions = {
  round: optional(integer(1, MAX_ROUNDS), numberFlag("an earlier round")),
  signs: toggle("write the table signs too"),
};

interface Action {
  readonly summary: string;
  /** Its words after the name of the command, with what they are. */
  readonly argument?: [string, string];
  readonly options?: Shape;
  /** It writes paper, so it takes flags that override the event's own for this once. */
  readonly prints?: boolean;
  step(event: Tournament, words: string[], options: Options<typeof stepOptions>): Step;
}

const NAME: Action["argument"] = ["<NAME...>", "the player"];
const nameIn = (words: string[]): string => parseLabel(words.join(" "), MAX_NAME_CHARACTERS);

const changed = (before: Tournament, event: Tournament, pieces?: Piece[]): Step => ({
  event,
  pieces,
  lines: describeChange(before, event),
});

const ACTIONS: Readonly<Record<string, Action>> = {
  result: {
    summary: "enter results, or correct them",
    argument: ["<TABLE=BOXES...>", "as in 1=27-23 or 1=27: the whole match, first-named player first"],
    options: { round: stepOptions.round },
    step: (event, words, { round }) => changed(event, enter(event, parseResults(words, event), round)),
  },
  absent: {
    summary: "a player forfeits this round's match",
    argument: NAME,
    options: { round: stepOptions.round },
    step: (event, words, { round }) => changed(event, absent(event, nameIn(words), round)),
  },
  join: {
    summary: "add a player, or bring one back",
    argument: NAME,
    prints: true,
    step: (event, words) => changed(event, join(event, nameIn(words))),
  },
  leave: {
    summary: "drop a player from the next round on",
    argument: NAME,
    step: (event, words) => changed(event, leave(event, nameIn(words))),
  },
  next: {
    summary: "pair the next round, and write its paper",
    prints: true,
    step: (event) => changed(event, next(event)),
  },
  standings: {
    summary: "show the standings, and write them",
    prints: true,
    step: (event) => ({ event, pieces: ["standings"], lines: describeStandings(event) }),
  },
  print: {
    summary: "write a round's paper again",
    options: stepOptions,
    prints: true,
    step: (event, _, { round = event.rounds.length, signs }) => ({
      event,
      pieces: signs ? [round, "table-signs"] : [round],
      lines: [],
    }),
  },
  undo: {
    summary: "take back the last change",
    step: (event) => ({ event: undo(event), lines: [describeUndo(event)] }),
  },
  finish: {
    summary: "write the final standings and the certificates",
    prints: true,
    step: (event) => changed(event, finish(event), ["standings", "certificates"]),
  },
};

export function define(parent: Command): void {
  const add = (name: string, summary: string): Command =>
    addFontsFlag(addWritingFlags(parent.command(name).description(summary)))
      .option("--event <DIR>", "the folder that holds event.json and the paper", "event")
      .hook("preAction", (command) => {
        const { event, out = event } = command.opts();
        if (out === "" || out === "-")
          throw new DotboxError("an event goes in a folder.", "give --event its name, or leave it out.");
      });

  const first = addExamples(add("start", "begin an event, and pair round 1"), setup.examples);
  addOpenFlag(addFlags(first, setup.options)).option("-o, --out <DIR>", "the same as --event").action(start);

  for (const [name, { summary, argument, options, prints, step }] of Object.entries(ACTIONS)) {
    const command = addFlags(add(name, summary), { ...options, ...(prints && sharedOptions) });
    if (prints) addOpenFlag(command);
    if (argument) command.argument(...argument);
    command.action(() => {
      const { round, signs, ...flags } = command.opts<Flags>();
      const checked = checkOptions(stepOptions, { round, signs });
      return runStep(flags, (event) => step(event, command.args, checked));
    });
  }
  // Last, or each command would inherit them.
  addExamples(parent, {
    "start --roster club.csv": "pair round 1, and write its paper",
    "result 1=27-23 2=20": "the boxes at tables 1 and 2",
    next: "pair the next round",
    finish: "standings and certificates",
  });
}

async function start({ out, ...all }: Flags & { out?: string }): Promise<void> {
  const flags = { ...all, event: out ?? all.event };
  const { event: folder, json, quiet, force, open, systemFonts, ...given } = flags;
  const job = await run(setup, given, platformFor(flags));
  const event = replay({ ...(job.details?.().log as Log), print: optionsToKeep(given, folder) });
  await writeStart(flags, event, job);
}

function parseResults(words: readonly string[], { boxes }: Tournament): Result[] {
  const seen = new Set<number>();
  return words.map((word): Result => {
    const match = /^(\d{1,9})=(\d{1,9})(?:[-–:](\d{1,9}))?$/.exec(word.trim());
    if (!match) {
      throw new DotboxError(
        `${quote(word)} is not a result.`,
        `give the table, then the first player's boxes out of ${boxes}, as in 1=${boxes} or 1=${boxes}-0.`,
      );
    }
    const [table, first] = [Number(match[1]), Number(match[2])];
    if (seen.has(table))
      throw new DotboxError(`table ${table} is given twice.`, "give each table one result.");
    seen.add(table);
    return { table, boxes: [first, Number(match[3] ?? boxes - first)] };
  });
}
