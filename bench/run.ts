// npm run bench [-- NAME…]: prints the tables of docs/performance.md. A name is that of a table, or of one row.

import { join } from "node:path";
import { benchClass } from "./class.ts";
import { benchEvent } from "./event.ts";
import { benchPictures } from "./pictures.ts";
import { type CommandLine, medians, timeAndMemory } from "./processes.ts";
import { COLD, dotbox, FOLDER, LARGEST, LIMITS, MEMORY, OUT, type Row, roster, THOUSAND } from "./rows.ts";
import { benchSolver } from "./solver.ts";
import { benchStudio } from "./studio.ts";

interface Table {
  /** Those that can be run alone. */
  readonly rows?: readonly Row[];
  print(rows: readonly Row[]): unknown;
}

const time = (ms: number): string =>
  ms < 1000 ? `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms` : `${(ms / 1000).toPrecision(3)} s`;

const megabytes = (count: number): string => `${Math.round(count).toLocaleString("en")} MB`;

const verdict = (measured: number, target?: number, shown = String(target)): string =>
  target === undefined ? "" : `${shown}, ${measured <= target ? "met" : "missed"}`;

function printTable(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}

function compare(all: readonly Row[], rows: readonly Row[], rounds: number): void {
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
  printTable(["Name", "Work", "Time", "Ratio", "Target"], cells);
}

function weigh(rows: readonly Row[]): void {
  const cells = rows.map(({ name, work, command, target }) => {
    const { ms, peak } = timeAndMemory(command() as CommandLine, OUT);
    return [`\`${name}\``, work, time(ms), megabytes(peak), verdict(peak, target, `${target} MB`)];
  });
  const columns = rows.some(({ target }) => target) ? 5 : 4;
  const cut = (row: readonly string[]): string[] => row.slice(0, columns);
  printTable(cut(["Name", "Work", "Time", "Peak memory", "Target"]), cells.map(cut));
}

async function studio(): Promise<void> {
  medians([dotbox("studio")], 1, OUT);
  const { bytes, times } = await benchStudio(join(OUT, "studio.html"), roster(31));
  printTable(
    ["Work", "Result", "Target"],
    [
      ["The file, with every font", `${(bytes / 1e6).toFixed(2)} MB`, verdict(bytes, 4.5e6, "4.5 MB")],
      ...times.map(({ work, ms, target }) => [work, time(ms), verdict(ms, target, time(target ?? 0))]),
    ],
  );
}

function pictures(): void {
  const rows = benchPictures(FOLDER).map(({ work, ms, pause, peak, kept }) => [
    work,
    time(ms),
    time(pause),
    megabytes(peak),
    megabytes(kept),
  ]);
  printTable(["Work", "Time", "Longest pause", "Peak memory", "Memory afterwards"], rows);
}

function classes(): void {
  const rows = [...benchClass(35, 7, 1.5), ...benchClass(350, 3)].map(({ work, ms, ratio, target, peak }) => [
    work,
    time(ms),
    `${ratio.toPrecision(3)} × week 1`,
    megabytes(peak),
    verdict(ratio, target),
  ]);
  printTable(["Work", "Time", "Ratio", "Peak memory", "Target"], rows);
}

function results(rows: readonly { work: string; measured: number; unit: "ms" | "MB" | "%" }[]): void {
  const formats = { ms: time, MB: megabytes, "%": (share: number) => `${share}%` };
  printTable(
    ["Work", "Result"],
    rows.map(({ work, measured, unit }) => [work, formats[unit](measured)]),
  );
}

const TABLES: Readonly<Record<string, Table>> = {
  cold: { rows: COLD, print: (rows) => compare(COLD, rows, 11) },
  thousand: { rows: THOUSAND, print: (rows) => compare(THOUSAND, rows, 3) },
  memory: { rows: MEMORY, print: weigh },
  limits: { rows: LIMITS, print: weigh },
  pictures: { print: pictures },
  studio: { print: studio },
  events: { print: () => results(benchEvent()) },
  classes: { print: classes },
  solver: { print: () => results(benchSolver()) },
  largest: { rows: LARGEST, print: weigh },
};

const given = process.argv.slice(2);
const asked = given.length > 0 ? given : Object.keys(TABLES).filter((name) => name !== "largest");
const names = Object.entries(TABLES).flatMap(([name, { rows = [] }]) => [
  name,
  ...rows.map((row) => row.name),
]);
if (asked.some((name) => !names.includes(name))) {
  console.error(`The names are: ${names.join(", ")}.`);
  process.exit(2);
}

for (const [name, { rows = [], print }] of Object.entries(TABLES)) {
  const chosen = asked.includes(name) ? rows : rows.filter((row) => asked.includes(row.name));
  if (asked.includes(name) || chosen.length > 0) await print(chosen);
}
