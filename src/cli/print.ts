// The commands that make a material.

import { dirname } from "node:path";
import type { Command } from "commander";
import { checkOptions, type Job, paperNames, startJob } from "../engine/job.ts";
import { refuseWarnings, rehearse } from "../engine/strict.ts";
import type { Material } from "../materials/material.ts";
import { looksLikeFolder, pathsOf } from "../node/paths.ts";
import { statOf } from "../node/read.ts";
import { othersOfOurs } from "../node/targets.ts";
import { explainWriting, terminalError, type Written, writeChunks, writeFiles } from "../node/write.ts";
import { type Platform, randomSeed } from "../platform.ts";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { describeFiles, report } from "./outcome.ts";
import { platformFor } from "./platform.ts";
import type { Recipe, ThreadedFile } from "./second-thread.ts";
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
  addWritingFlags(command).action((flags: Flags) =>
    print(command.name() as Recipe["material"], material, flags),
  );
  if (material.notes) command.addHelpText("after", `\n${material.notes}`);
}

async function print(
  name: Recipe["material"],
  material: Material,
  { out, open, json, quiet, force, systemFonts, ...given }: Flags,
): Promise<void> {
  const seed = randomSeed();
  let thread: ThreadedFile | undefined;
  const own = platformFor({ quiet, systemFonts });
  const platform: Platform = {
    ...own,
    newSeed: () => seed,
    // A thread does the second half of the steps, beside the first.
    progress: (done, total) => own.progress?.(thread ? Math.min(2 * done, total) : done, total),
  };
  const fileName = out && !looksLikeFolder(out) ? out : undefined;
  const job = await startJob(material, checkOptions(material, given), platform, fileName);
  const paths = pathsOf(job, out);
  // Pictures are numbered after a file's name, but not after a device's.
  if (fileName && statOf(fileName)?.isFile() === false) paths[0] = fileName;

  const folderWarnings =
    out === "-" ? [] : [...warnOfReplacing(paths, job), ...warnOfOlderFiles(dirname(paths[0]), job)];
  const recipe = { material: name, flags: given, fileName, systemFonts, inputs: job.inputs, seed };
  thread = await threadFor(job, recipe);
  const warnings = (): string[] => {
    const remarks = [...job.warnings(), ...(thread?.warnings ?? [])];
    return [...new Set(remarks.map(({ message }) => message)), ...folderWarnings];
  };
  if (job.strict) {
    await rehearse(job);
    refuseWarnings(warnings());
  }
  const files = await (out === "-"
    ? stream(job, "combine" in material.options)
    : write(job, thread, paths, { force, json }));
  const lines = describeFiles(files, paperNames(job));
  const notices = job.notices().map(({ message }) => message);
  await report({ json, quiet, open }, { files, warnings: warnings(), notices, lines, details: job.details });
}

/** A thread for the job's long file, if it has one and there is a core to spare. */
async function threadFor({ files }: Job, recipe: Recipe): Promise<ThreadedFile | undefined> {
  const index = files.findIndex(({ isLong }) => isLong);
  if (index < 0 || (await import("node:os")).availableParallelism() < 2) return undefined;
  return new (await import("./second-thread.ts")).ThreadedFile(recipe, index);
}

function write(
  { files, inputs }: Job,
  thread: ThreadedFile | undefined,
  paths: readonly string[],
  { force = false, json }: WritingFlags,
): Promise<Written[]> {
  const sources = files.map((file, index) => (index === thread?.index ? thread : file));
  const placed = sources.map((file, index) => ({ path: paths[index], file, unhashed: !json }));
  return writeFiles(placed, { force, inputs: [...inputs.keys()] }).finally(() => thread?.stop());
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
    throw new DotboxError(
      `--out - takes one file, and this makes ${files.length}.`,
      `give --out a ${folder ? "folder" : "file name"}${folder && canCombine ? ", or add --combine" : ""}.`,
    );
  }
  if (process.stdout.isTTY) throw terminalError();
  await writeChunks({ path: "-", file: files[0], unhashed: true }, toStandardOutput).catch((error) => {
    throw explainWriting(error, "to standard output");
  });
  return [];
}
