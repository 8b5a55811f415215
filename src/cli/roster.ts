import type { Command } from "commander";
import { openRoster, summaryOf } from "../materials/people.ts";
import { readInput } from "../node/read.ts";
import { checkOptions } from "../options/read.ts";
import { rosterOptions } from "../options/roster.ts";
import type { Roster } from "../roster/read.ts";
import { addFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { printErr, printJson, printOut } from "./terminal.ts";

export function define(command: Command): void {
  const { roster: _, ...shape } = rosterOptions;
  addExamples(command, {
    "class.csv": "who was read, and who was not",
    'guests.xlsx --name-column "Guest"': "say where the names are",
  }).argument("<FILE>", "CSV, xlsx or plain text; - reads standard input");
  addFlags(command, shape)
    .option("--json", "print the result as one JSON object")
    .option("-q, --quiet", "print only the result")
    .action(async (path: string, { json, quiet, ...flags }: Record<string, unknown>) => {
      const roster = await openRoster(readInput, path, checkOptions(shape, flags));
      if (roster.warning) printErr(`warning: ${roster.warning.message}`);
      if (!json) return printOut(describe(roster));
      if (!quiet) printErr(`Roster: ${summaryOf(roster)}`);
      await printJson({
        people: roster.people.map(({ name, level, levelName }) => ({ name, level, levelName })),
        skipped: roster.skipped.map(({ row, reason, sheet }) => ({ row, reason, sheet })),
      });
    });
}

function describe(roster: Roster): string[] {
  const { people, skipped, columns } = roster;
  const rowOf = (row: number): string => String(row).padStart(6);
  const width = people.reduce((most, { levelName = "" }) => Math.max(most, levelName.length), "Level".length);
  // The name comes last, so that one written from right to left cannot disturb the columns.
  const levelOf = (level: number | string): string =>
    columns.level ? `${String(level).padStart(width)}  ` : "";
  return [
    summaryOf(roster),
    `   Row  ${levelOf("Level")}Name`,
    ...people.map(
      ({ row, level, levelName, name }) => `${rowOf(row)}  ${levelOf(levelName ?? level ?? "")}${name}`,
    ),
    ...(skipped.length > 0 ? ["", "Left out (--keep-all keeps any with a name, below the header):"] : []),
    ...skipped.map(({ row, reason }) => `${rowOf(row)}  ${reason}`),
  ];
}
