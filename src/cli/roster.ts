import type { Command } from "commander";
import { asSkipped } from "../library/roster.ts";
import { openRoster, summaryOf, takenNotice } from "../materials/people.ts";
import { readInput } from "../node/read.ts";
import { checkOptions } from "../options/read.ts";
import { rosterOptions } from "../options/roster.ts";
import { FLAGS_VOICE, noticeText, warningText } from "../problem/terminal.ts";
import { sayPhrase } from "../problem/voice.ts";
import type { Roster } from "../roster/roster.ts";
import { addFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { printErr, printJson, printOut } from "./terminal.ts";

export function define(command: Command): void {
  const { roster: _, ...shape } = rosterOptions;
  addExamples(command, {
    "class.csv": "who was read, and who was not",
    'guests.xlsx --name-column "Guest"': "say where the names are",
  }).argument("<FILE>", "CSV, a workbook or plain text; - reads standard input");
  addFlags(command, shape)
    .option("--json", "print the result as one JSON object")
    .option("-q, --quiet", "print only the result")
    .action(async (path: string, { json, quiet, ...flags }: Record<string, unknown>) => {
      const roster = await openRoster(readInput, path, checkOptions(shape, flags));
      for (const warning of roster.warnings) printErr(`warning: ${warningText(warning)}`);
      const notices = json ? [takenNotice(roster), ...roster.notices] : roster.notices;
      if (!quiet) for (const notice of notices) printErr(noticeText(notice));
      if (!json) return printOut(describe(roster));
      await printJson({
        people: roster.people.map(({ name, level, levelName }) => ({ name, level, levelName })),
        skipped: roster.skipped.map(asSkipped),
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
    sayPhrase(summaryOf(roster), FLAGS_VOICE),
    `   Row  ${levelOf("Level")}Name`,
    ...people.map(
      ({ row, level, levelName, name }) => `${rowOf(row)}  ${levelOf(levelName ?? level ?? "")}${name}`,
    ),
    ...(skipped.length > 0 ? ["", "Left out (--keep-all keeps any with a name, below the header):"] : []),
    ...skipped.map(asSkipped).map(({ row, reason }) => `${rowOf(row)}  ${reason}`),
  ];
}
