import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { parse } from "yaml";
import { quoteForShell } from "../basics/shell.ts";
import { startOf } from "../node/own-files.ts";
import { inPackage } from "../node/package.ts";
import { looksLikeFolder } from "../node/paths.ts";
import { statOf } from "../node/read.ts";
import { textFile, writeFiles } from "../node/write.ts";
import { problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { CONFIG_NAMES, SCHEMA_NAME, SCHEMA_TITLE } from "../release/formats.ts";
import { addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { report } from "./outcome.ts";
import { printOut } from "./terminal.ts";

interface Flags extends WritingFlags {
  readonly out: string;
  readonly schema?: boolean;
}

const STARTER = `# yaml-language-server: $schema=./${SCHEMA_NAME}
# "dotbox build" makes every output below, with the same bytes on any computer.
# A key is a flag without its dashes: "dotbox card --help" lists those of a card.
version: 1

# The folder to write. It and all inputs are relative to this file.
out: release

# Add "index: true" for a web page that shows and links every file.

# For every output that has such a key.
defaults:
  paper: a4
  title: Games Night

outputs:
  - make: card
    minutes: 20

  - make: sheet
    out: sheets/6x6.pdf # within the folder above
    dots: 6x6

  - make: rules

  # - make: kit
  #   matrix: { lang: [en, fr], paper: [a4, letter] }
  #   out: "{lang}/{paper}"

  # - make: worksheet
  #   roster: class.csv
  #   seed: autumn
`;

export function define(command: Command): void {
  addExamples(command, {
    "": `${CONFIG_NAMES[0]}, and a schema for your editor`,
    "-o dotbox.json": "the same as JSON",
    "--schema": "renew the schema after an upgrade",
  })
    .option("-o, --out <PATH>", "the file or folder to write; - for standard output", "./")
    .option("--schema", `write only ${SCHEMA_NAME}, from which editors complete the keys`);
  addWritingFlags(command).action(init);
}

async function init({ out, schema: schemaOnly, json, quiet, force = false }: Flags): Promise<void> {
  if (out === "-") return printOut([(schemaOnly ? schema() : STARTER).trimEnd()]);
  const path = !looksLikeFolder(out) ? out : schemaOnly ? join(out, SCHEMA_NAME) : configIn(out);
  if (!schemaOnly && !force && statOf(path)?.size)
    throw refusal("command.problems.there-already", { path: quote(path) });

  const placed = schemaOnly
    ? [textFile(path, schema)]
    : [textFile(path, () => starterFor(path)), textFile(join(dirname(path), SCHEMA_NAME), schema)];
  const isOurs = (existing: string): boolean => startOf(existing).includes(`"title": "${SCHEMA_TITLE}"`);
  const files = await writeFiles(placed, { force, inputs: [], isOurs });

  const command = `dotbox build${path === CONFIG_NAMES[0] ? "" : ` ${quoteForShell(path)}`}`;
  const next = problem("command.problems.edit-then-build", { command });
  await report(
    { json, quiet },
    { files, notices: schemaOnly ? [] : [next], lines: files.map((file) => file.path) },
  );
}

/** The config that a build would read in a folder. A second one beside it would hide it. */
function configIn(folder: string): string {
  const paths = CONFIG_NAMES.map((name) => join(folder, name));
  return paths.find((path) => statOf(path)) ?? paths[0];
}

const schema = (): string => readFileSync(inPackage(`dist/${SCHEMA_NAME}`), "utf8");

const starterFor = (path: string): string =>
  /\.json$/i.test(path)
    ? `${JSON.stringify({ $schema: `./${SCHEMA_NAME}`, ...parse(STARTER) }, null, 2)}\n`
    : STARTER;
