// npm run bench [-- NAME…]: prints the tables of docs/performance.md. A name is that of a table, or of one row.
// With --write, each whole table also goes into that page.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { benchClass } from "./class.ts";
import { benchEvent } from "./event.ts";
import { benchPictures } from "./pictures.ts";
import { type CommandLine, medians, timeAndMemory } from "./processes.ts";
import { COLD, dotbox, FOLDER, LARGEST, LIMITS, MEMORY, OUT, type Row, roster, THOUSAND } from "./rows.ts";
import { benchSolver } from "./solver.ts";
import { benchStudio } from "./studio.ts";

const PAGE = "docs/performance.md";

interface Table {
  /** Those that can be run alone. */
  readonly rows?: readonly Row[];
  measure(rows: readonly Row[]): string | Promise<string>;
}

const time = (ms: number): string =>
  ms < 1000 ? `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms` : `${(ms / 1000).toPrecision(3)} s`;

const megabytes = (count: number): string => `${Math.round(count).toLocaleString("en")} MB`;

const verdict = (measured: number, target?: number, shown = String(target)): string =>
  target === undefined ? "" : `${shown}, ${measured <= target ? "met" : "missed"}`;

function markdown(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `${lines.join("\n")}\n`;
}

function compare(all: readonly Row[], rows: readonly Row[], rounds: number): string {
  const needed = all.filter((row) => rows.some(({ name, against }) => [name, against].includes(row.name)));
  const commands = new Map(needed.map((row) => [row, row.command()] as const));
  const installed = needed.filter((row) => commands.get(row));
  const times = medians(
    installed.map((row) => commands.get(row) as CommandLine),
    rounds,
    OUT,
  );
  const cells = installed.map(({ name, work, against, target }, index) => {
    const ratio = times[index] / times[installed.findIndex((row) => row.name === against)];
    const shown = against ? `${Number(ratio.toPrecision(ratio < 1 ? 2 : 3))} × \`${against}\`` : "";
    return [`\`${name}\``, work, time(times[index]), shown, verdict(ratio, target)];
  });
  return markdown(["Name", "Work", "Time", "Ratio", "Target"], cells);
}

function weigh(rows: readonly Row[]): string {
  const cells = rows.map(({ name, work, command, target }) => {
    const { ms, peak } = timeAndMemory(command() as CommandLine, OUT);
    return [`\`${name}\``, work, time(ms), megabytes(peak), verdict(peak, target, `${target} MB`)];
  });
  const columns = rows.some(({ target }) => target) ? 5 : 4;
  const cut = (row: readonly string[]): string[] => row.slice(0, columns);
  return markdown(cut(["Name", "Work", "Time", "Peak memory", "Target"]), cells.map(cut));
}

async function studio(): Promise<string> {
  medians([dotbox("studio")], 1, OUT);
  const { bytes, times } = await benchStudio(join(OUT, "studio.html"), roster(31));
  return markdown(
    ["Work", "Result", "Target"],
    [
      ["The file, with every font", `${(bytes / 1e6).toFixed(2)} MB`, verdict(bytes, 4.5e6, "4.5 MB")],
      ...times.map(({ work, ms, target }) => [work, time(ms), verdict(ms, target, time(target ?? 0))]),
    ],
  );
}

function pictures(): string {
  const rows = benchPictures(FOLDER).map(({ work, ms, pause, peak, kept }) => [
    work,
    time(ms),
    time(pause),
    megabytes(peak),
    megabytes(kept),
  ]);
  return markdown(["Work", "Time", "Longest pause", "Peak memory", "Memory afterwards"], rows);
}

function classes(): string {
  const rows = [...benchClass(35, 5, 1.5), ...benchClass(350, 1)].map(({ work, ms, ratio, target, peak }) => [
    work,
    time(ms),
    `${ratio.toPrecision(3)} × week 1`,
    megabytes(peak),
    verdict(ratio, target),
  ]);
  return markdown(["Work", "Time", "Ratio", "Peak memory", "Target"], rows);
}

function results(rows: readonly { work: string; measured: number; unit: "ms" | "MB" | "%" }[]): string {
  const formats = { ms: time, MB: megabytes, "%": (share: number) => `${share}%` };
  return markdown(
    ["Work", "Result"],
    rows.map(({ work, measured, unit }) => [work, formats[unit](measured)]),
  );
}

const TABLES: Readonly<Record<string, Table>> = {
  cold: { rows: COLD, measure: (rows) => compare(COLD, rows, 9) },
  thousand: { rows: THOUSAND, measure: (rows) => compare(THOUSAND, rows, 3) },
  memory: { rows: MEMORY, measure: weigh },
  limits: { rows: LIMITS, measure: weigh },
  pictures: { measure: pictures },
  studio: { measure: studio },
  events: { measure: () => results(benchEvent()) },
  classes: { measure: classes },
  solver: { measure: () => results(benchSolver()) },
  largest: { rows: LARGEST, measure: weigh },
};

/** Puts a table in place of the one under its comment. */
function writeTable(name: string, table: string): void {
  const old = RegExp(`(?<=<!-- ${name} -->\n)(\\|.*\n)*`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(old, () => table),
  );
}

const { values, positionals: given } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
const asked = given.length > 0 ? given : Object.keys(TABLES).filter((name) => name !== "largest");
const names = Object.entries(TABLES).flatMap(([name, { rows = [] }]) => [
  name,
  ...rows.map((row) => row.name),
]);
if (asked.some((name) => !names.includes(name))) {
  console.error(`The names are: ${names.join(", ")}.`);
  process.exit(2);
}

for (const [name, { rows = [], measure }] of Object.entries(TABLES)) {
  const chosen = asked.includes(name) ? rows : rows.filter((row) => asked.includes(row.name));
  if (!asked.includes(name) && chosen.length === 0) continue;
  const table = await measure(chosen);
  console.log(table);
  if (values.write && asked.includes(name)) writeTable(name, table);
}
