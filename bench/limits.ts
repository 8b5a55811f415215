// Work for each of dotbox's limits, at any size.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { madeUpNames } from "./names.ts";

interface Limit {
  readonly name: string;
  /** What is counted, and how many of them a large everyday job has. */
  readonly unit: string;
  readonly usual: number;
  /** Writes the inputs for a job of this size into a folder, and gives its arguments. */
  job(size: number, folder: string): string[];
}

function write(folder: string, name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A test's workbook, with its rows replaced by these names. */
function workbook(names: readonly string[]): Uint8Array {
  const sheet = "xl/worksheets/sheet1.xml";
  const parts = unzipSync(readFileSync("fixtures/rosters/simple.xlsx"));
  const rows = names.map((name) => `<row><c t="inlineStr"><is><t>${name}</t></is></c></row>`).join("");
  const xml = strFromU8(parts[sheet]).replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, rows);
  return zipSync({ ...parts, [sheet]: strToU8(xml) });
}

const build = (folder: string, outputs: readonly string[]): string[] => [
  "build",
  write(folder, "dotbox.yaml", ["version: 1", "outputs:", ...outputs].join("\n")),
];

const A4_SQUARE_INCHES = (210 * 297) / 25.4 ** 2;
const dpiFor = (megapixels: number): number => Math.round(Math.sqrt((megapixels * 1e6) / A4_SQUARE_INCHES));

const LIMITS: readonly Limit[] = [
  {
    name: "csv",
    unit: "rows of a CSV roster",
    usual: 10_000,
    job: (rows, folder) => ["roster", write(folder, "a.csv", ["Name", ...madeUpNames(rows)].join("\n"))],
  },
  {
    name: "xlsx",
    unit: "rows of an xlsx roster",
    usual: 10_000,
    job: (rows, folder) => ["roster", write(folder, "a.xlsx", workbook(["Name", ...madeUpNames(rows)]))],
  },
  {
    name: "yaml",
    unit: "kB of YAML, mostly comments",
    usual: 100,
    job: (kilobytes, folder) =>
      build(folder, [
        ...Array(10 * kilobytes).fill("# a note".padEnd(99, ".")),
        "- { make: sheet, out: a.pdf }",
      ]),
  },
  {
    name: "message",
    unit: "characters in a message",
    usual: 1000,
    job(characters, folder) {
      const rules = madeUpNames(characters).join(" ").slice(0, characters);
      mkdirSync(join(folder, "templates/en"), { recursive: true });
      write(folder, "templates/en/sheet.yaml", `rules: ${rules}`);
      return ["sheet", "--paper=594x841mm", "--templates", join(folder, "templates")];
    },
  },
  {
    name: "outputs",
    unit: "outputs in a build",
    usual: 30,
    job: (count, folder) =>
      build(
        folder,
        madeUpNames(count).map((name, index) => `- { make: sheet, title: ${name}, out: ${index}.pdf }`),
      ),
  },
  {
    name: "png",
    unit: "megapixels in a PNG",
    usual: 2,
    job: (size) => ["sheet", "--format=png", `--dpi=${dpiFor(size)}`],
  },
];

/** Each limit's job at its usual size and at ten times that. `args` writes its inputs. */
export const limitJobs = (parent: string): { name: string; work: string; args(): string[] }[] =>
  LIMITS.flatMap(({ name, unit, usual, job }) =>
    [usual, 10 * usual].map((size) => ({
      name: `${name}-${size}`,
      work: `${size.toLocaleString("en")} ${unit}`,
      args: () => job(size, mkdtempSync(join(parent, "limit-"))),
    })),
  );
