// The work that is timed as whole processes. Each row has a name, by which it can be run alone.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { limitJobs } from "./limits.ts";
import { madeUpNames } from "./names.ts";
import { type CommandLine, isInstalled } from "./processes.ts";

export interface Row {
  readonly name: string;
  readonly work: string;
  /** Writes its inputs, and gives the command; or nothing, if its program is not installed. */
  command(): CommandLine | undefined;
  /** The name of the row that its time is divided by. */
  readonly against?: string;
  /** The most that the ratio, or else the peak memory in megabytes, should be. */
  readonly target?: number;
}

export const FOLDER = mkdtempSync(join(tmpdir(), "dotbox-bench-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

/** It is emptied before each run, so that none spends time on the files of the one before. */
export const OUT = join(FOLDER, "out");

const node = (...args: string[]): CommandLine => [process.execPath, ...args];

export const dotbox = (flags: string, ...more: string[]): CommandLine =>
  node("bin/dotbox.js", ...flags.split(" "), ...more, "--out", `${OUT}/`);

export function roster(people: number): string {
  const path = join(FOLDER, `${people}.csv`);
  writeFileSync(path, ["Name", ...madeUpNames(people)].join("\n"));
  return path;
}

const PEER_FILE = join(OUT, "peer.pdf");

const pdfkit = (pages: number): CommandLine => node("bench/peers/pdfkit.cjs", String(pages), PEER_FILE);

const typst = (pages: number): CommandLine | undefined =>
  isInstalled(["typst", "--version"])
    ? [
        "typst",
        "compile",
        "--ignore-system-fonts",
        `--input=pages=${pages}`,
        "bench/peers/sheet.typ",
        PEER_FILE,
      ]
    : undefined;

function reportLab(pages: number): CommandLine | undefined {
  const python = ["python3", "/usr/bin/python3"].find((program) =>
    isInstalled([program, "-c", "import reportlab"]),
  );
  return python ? [python, "bench/peers/report_lab.py", String(pages), PEER_FILE] : undefined;
}

const classOf31 = (level: number, target?: number): Row => ({
  name: `class-${level}`,
  work: `31 level-${level} worksheets and key`,
  command: () => dotbox(`worksheet --seed 1 --level ${level} --roster`, roster(31)),
  against: "node",
  target,
});

export const COLD: readonly Row[] = [
  { name: "node", work: "Bare Node", command: () => node("-e", "0") },
  { name: "pdfkit-1", work: "Plain pdfkit, one page", command: () => pdfkit(1) },
  { name: "typst-1", work: "Typst, one page", command: () => typst(1), against: "pdfkit-1" },
  {
    name: "sheet",
    work: "One score sheet",
    command: () => dotbox("sheet"),
    against: "pdfkit-1",
    target: 1.1,
  },
  { name: "help", work: "`--help`", command: () => node("bin/dotbox.js", "--help"), against: "node" },
  { name: "kit", work: "The kit", command: () => dotbox("kit"), against: "node" },
  classOf31(3),
  classOf31(5, 20),
  classOf31(6),
  {
    name: "hints",
    work: "31 level-6 worksheets, hints and key",
    command: () => dotbox("worksheet --seed 1 --level 6 --hints --roster", roster(31)),
    against: "node",
    target: 25,
  },
];

const against = "pdfkit-1000";

export const THOUSAND: readonly Row[] = [
  { name: against, work: "Plain pdfkit", command: () => pdfkit(1000) },
  { name: "typst-1000", work: "Typst", command: () => typst(1000), against },
  { name: "reportlab-1000", work: "ReportLab", command: () => reportLab(1000), against },
  {
    name: "sheets-1000",
    work: "Score sheets",
    command: () => dotbox("sheet --pages 1000"),
    against,
    target: 0.55,
  },
  {
    name: "matches-1000",
    work: "Named match sheets, with pairings and standings",
    command: () => dotbox("tournament --games 4 --roster", roster(400)),
    against,
  },
  {
    name: "worksheets-1000",
    work: "Level-3 worksheets and key",
    command: () => dotbox("worksheet --level 3 --count 1000 --seed 1"),
    against,
    target: 2.5,
  },
];

export const MEMORY: readonly Row[] = [
  {
    name: "sheets-10000",
    work: "10,000 score sheets",
    command: () => dotbox("sheet --pages 10000"),
    target: 250,
  },
  {
    name: "worksheets-10000",
    work: "10,000 named worksheets and key",
    command: () => dotbox("worksheet --seed 1 --roster", roster(10_000)),
    target: 400,
  },
];

export const LIMITS: readonly Row[] = limitJobs(FOLDER).map(({ name, work, args }) => ({
  name,
  work,
  command: () => {
    const [command, ...rest] = args();
    return command === "roster" ? node("bin/dotbox.js", command, ...rest) : dotbox(command, ...rest);
  },
}));

export const LARGEST: readonly Row[] = [
  { name: "sheets-100000", work: "100,000 score sheets", command: () => dotbox("sheet --pages 100000") },
  {
    name: "matches-100000",
    work: "100,000 match sheets",
    command: () => dotbox("tournament --rounds 2 --roster", roster(100_000)),
  },
  {
    name: "worksheets-100000",
    work: "100,000 named level-3 worksheets, key and JSON",
    command: () => dotbox("worksheet --seed 1 --level 3 --json --roster", roster(100_000)),
  },
];
