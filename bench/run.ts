// npm run bench [-- start batches scale limits studio event solver largest]: prints the tables of docs/performance.md.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchEvent } from "./event.ts";
import { limitJobs } from "./limits.ts";
import { madeUpNames } from "./names.ts";
import { type CommandLine, isInstalled, medians, timeAndMemory } from "./processes.ts";
import { benchSolver } from "./solver.ts";
import { benchStudio } from "./studio.ts";

const folder = mkdtempSync(join(tmpdir(), "dotbox-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const BARE: CommandLine = [process.execPath, "-e", "0"];
const dotbox = (flags: string, ...more: string[]): CommandLine => [
  process.execPath,
  "bin/dotbox.js",
  ...flags.split(" "),
  ...more,
  "--out",
  `${folder}/`,
];

function roster(people: number): string {
  const path = join(folder, `${people}.csv`);
  writeFileSync(path, ["Name", ...madeUpNames(people)].join("\n"));
  return path;
}

/** Each draws four 6 × 6 grids and a name on every page. */
function peers(pages: number): Record<string, CommandLine> {
  const out = join(folder, "peer.pdf");
  const python = ["python3", "/usr/bin/python3"].find((program) =>
    isInstalled([program, "-c", "import reportlab"]),
  );
  return {
    "plain pdfkit": [process.execPath, "bench/peers/pdfkit.cjs", String(pages), out],
    ...(isInstalled(["typst", "--version"]) && {
      Typst: [
        "typst",
        "compile",
        "--ignore-system-fonts",
        "--input",
        `pages=${pages}`,
        "bench/peers/sheet.typ",
        out,
      ],
    }),
    ...(python && { ReportLab: [python, "bench/peers/report_lab.py", String(pages), out] }),
  };
}

const time = (ms: number): string =>
  ms < 1000 ? `${Number(ms.toPrecision(ms < 100 ? 2 : 3))} ms` : `${(ms / 1000).toPrecision(3)} s`;
const ratio = (ms: number, base: number): string =>
  String(Number((ms / base).toPrecision(ms < base ? 2 : 3)));

function table(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  console.log(
    `${[headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`,
  );
}

/** The first command is the one that the others are measured against. */
function compare(commands: Record<string, CommandLine>, rounds: number): void {
  const times = Object.entries(medians(commands, rounds));
  const [base, baseTime] = times[0];
  table(
    ["Work", "Median", `× ${base}`],
    times.map(([name, ms]) => [name, time(ms), ratio(ms, baseTime)]),
  );
}

function weigh(commands: Record<string, CommandLine>): void {
  const rows = Object.entries(commands).map(([name, command]) => {
    const { ms, megabytes } = timeAndMemory(command);
    return [name, time(ms), `${Math.round(megabytes)} MB`];
  });
  table(["Work", "Time", "Peak memory"], rows);
}

const SUITES: Record<string, () => unknown> = {
  start() {
    const classes = [1, 2, 3, 4, 5, 6].map((level) => [
      `31 level-${level} worksheets and key`,
      dotbox(`worksheet --seed 1 --level ${level} --roster`, roster(31)),
    ]);
    const onePage = Object.entries(peers(1)).map(([name, command]) => [`${name}, one page`, command]);
    compare(
      {
        "bare Node": BARE,
        "`--help`": [process.execPath, "bin/dotbox.js", "--help"],
        "`sheet`, one page": dotbox("sheet"),
        ...Object.fromEntries([...onePage, ["`kit`", dotbox("kit")], ...classes]),
        "31 level-6 worksheets, hints and key": dotbox(
          "worksheet --seed 1 --level 6 --hints --roster",
          roster(31),
        ),
      },
      15,
    );
  },

  batches: () =>
    compare(
      {
        ...peers(1000),
        "1,000 score sheets": dotbox("sheet --pages 1000"),
        "1,000 named match sheets, with pairings and standings": dotbox(
          "tournament --games 4 --roster",
          roster(400),
        ),
        "1,000 level-3 worksheets and key": dotbox("worksheet --level 3 --count 1000 --seed 1"),
      },
      5,
    ),

  scale: () =>
    weigh({
      "1,000 score sheets": dotbox("sheet --pages 1000"),
      "10,000 score sheets": dotbox("sheet --pages 10000"),
      "1,000 named worksheets and key": dotbox("worksheet --seed 1 --roster", roster(1000)),
      "10,000 named worksheets and key": dotbox("worksheet --seed 1 --roster", roster(10_000)),
    }),

  limits: () =>
    weigh(
      Object.fromEntries(
        limitJobs(folder).map(([name, args]) => [name, [process.execPath, "bin/dotbox.js", ...args]]),
      ),
    ),

  async studio() {
    const people = roster(31);
    const { command } = medians(
      { command: dotbox("worksheet --seed 1 --level 3 --roster", people), studio: dotbox("studio") },
      7,
    );
    const { bytes, times } = await benchStudio(join(folder, "studio.html"), people);
    table(
      ["Work", "Median"],
      [
        ["The file, with every font", `${(bytes / 1e6).toFixed(2)} MB`],
        ...Object.entries(times).map(([work, ms]) => [work, time(ms)]),
        ["That class of 31, by the command", time(command)],
      ],
    );
  },

  event: () =>
    table(
      ["Work", "Result"],
      benchEvent().map(({ work, measured, unit }) => [work, unit === "ms" ? time(measured) : `${measured}%`]),
    ),

  solver() {
    const { bare } = medians({ bare: BARE }, 15);
    const rows = benchSolver().map(({ work, measured, unit }) =>
      unit === "ms" ? [work, time(measured), ratio(measured, bare)] : [work, `${measured.toFixed(0)} MB`, ""],
    );
    table(["Work", "Median", "× bare Node"], rows);
  },

  largest: () =>
    weigh({
      "100,000 score sheets": dotbox("sheet --pages 100000"),
      "100,000 match sheets": dotbox("tournament --rounds 2 --roster", roster(100_000)),
      "100,000 named worksheets, key and JSON": dotbox(
        "worksheet --seed 1 --level 4 --json --roster",
        roster(100_000),
      ),
    }),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite ${unknown}. Choose from: ${Object.keys(SUITES).join(", ")}.`);
for (const name of asked.length > 0
  ? asked
  : ["start", "batches", "scale", "limits", "studio", "event", "solver"])
  await SUITES[name]();
