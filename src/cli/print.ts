// The commands that make a material.

import { dirname } from "node:path";
import type { Command } from "commander";
import { type Job, paperNames, run } from "../engine/run.ts";
import type { Material } from "../materials/material.ts";
import { looksLikeFolder, pathsOf } from "../node/paths.ts";
import { statOf } from "../node/read.ts";
import { othersOfOurs } from "../node/targets.ts";
import { explainWriting, terminalError, type Written, writeChunks, writeFiles } from "../node/write.ts";
import { legacy } from "../problem/legacy.ts";
import { phrase, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { describeFiles, report } from "./outcome.ts";
import { platformFor } from "./platform.ts";
import { plural, toStandardOutput } from "./terminal.ts";

interface Flags extends WritingFlags {
  readonly out?: string;
  readonly systemFonts: boolean;
}

export function define(command: Command, material: Material): void {
  addExamples(command, material.examples).option(
    "-o, --out <PATH>",
    "the file or folder to write; - for standard output",
  );
  addOpenFlag(addFlags(command, material.options));
  if (material.options.font) addFontsFlag(command);
  addWritingFlags(command).action((flags: Flags) => print(material, flags));
  if (material.notes) command.addHelpText("after", `\n${material.notes}`);
}

async function print(
  material: Material,
  { out, open, json, quiet, force, systemFonts, ...given }: Flags,
): Promise<void> {
  const platform = platformFor({ quiet, systemFonts });
  const fileName = out && !looksLikeFolder(out) ? out : undefined;
  const pathsFor = (job: Job): string[] => {
    const paths = pathsOf(job, out);
    // Pictures are numbered after a file's name, but not after a device's.
    return fileName && statOf(fileName)?.isFile() === false ? paths.with(0, fileName) : paths;
  };
  const job = await run(material, given, platform, {
    fileName,
    warningsFor: (job) =>
      out === "-"
        ? []
        : [...warnOfReplacing(pathsFor(job), job), ...warnOfOlderFiles(dirname(pathsFor(job)[0]), job)].map(
            (text) => legacy(text),
          ),
  });
  const paths = pathsFor(job);
  const files = await (out === "-"
    ? stream(job, "combine" in material.options)
    : write(job, paths, { force, json }));
  const lines = describeFiles(files, paperNames(job));
  await report(
    { json, quiet, open },
    { files, warnings: job.warnings(), notices: job.notices(), lines, details: job.details },
  );
}

function write(
  { files, inputs }: Job,
  paths: readonly string[],
  { force = false, json }: WritingFlags,
): Promise<Written[]> {
  const placed = files.map((file, index) => ({ path: paths[index], file, unhashed: !json }));
  return writeFiles(placed, { force, inputs: [...inputs] });
}

const warnOfReplacing = (paths: readonly string[], { whenReplacing }: Job): string[] =>
  whenReplacing && paths.some((path) => statOf(path)?.size) ? [whenReplacing] : [];

function warnOfOlderFiles(folder: string, { files, fillsFolder }: Job): string[] {
  const others = fillsFolder ? othersOfOurs(folder, new Set(files.map(({ name }) => name))) : [];
  if (others.length === 0) return [];
  return [
    `${folder} also holds ${plural(others.length, "older file")}, such as ${quote(others[0])}, which this run's files do not match.`,
  ];
}

/** Sends a job's only file to standard output, which then has room for nothing else. */
async function stream({ files, folder }: Job, canCombine: boolean): Promise<[]> {
  if (files.length > 1 || folder) {
    const remedy = !folder ? "a-file-name" : canCombine ? "a-folder-or-combine" : "a-folder";
    throw refusal("command.problems.several-files", {
      count: files.length,
      remedy: phrase(`command.problems.${remedy}`, {}),
    });
  }
  if (process.stdout.isTTY) throw terminalError();
  await writeChunks({ path: "-", file: files[0], unhashed: true }, toStandardOutput).catch((error) => {
    throw explainWriting(error, "to standard output");
  });
  return [];
}
