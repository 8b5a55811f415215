// The commands that make a material.

import type { Command } from "commander";
import { type Job, paperNames, run } from "../engine/run.ts";
import type { Material } from "../materials/material.ts";
import { looksLikeFolder, type Placement, placementOf } from "../node/paths.ts";
import { statOf } from "../node/read.ts";
import { explainWriting, terminalError, writeChunks } from "../node/write.ts";
import { type Problem, phrase } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { addFlags, addFontsFlag, addOpenFlag, addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { describeFiles, report } from "./outcome.ts";
import { platformFor } from "./platform.ts";
import { toStandardOutput } from "./terminal.ts";
import { warnOfOtherFiles, writeJob } from "./write-job.ts";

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
  const place = (job: Job): Placement => {
    const placement = placementOf(job, out);
    // Pictures are numbered after a file's name, but not after a device's.
    const isDevice = fileName && !job.folder && statOf(fileName)?.isFile() === false;
    return isDevice ? { paths: placement.paths.with(0, fileName) } : placement;
  };
  const warningsFor = (job: Job): Problem[] => warnOfOtherFiles(job, place(job), { force });
  const job = await run(material, given, platform, { fileName, warningsFor });
  const { files, notices } =
    out === "-"
      ? await stream(job, "combine" in material.options)
      : await writeJob(job, place(job), { force, json });
  const lines = describeFiles(files, paperNames(job));
  await report(
    { json, quiet, open },
    { files, warnings: job.warnings(), notices: [...job.notices(), ...notices], lines, details: job.details },
  );
}

/** Sends a job's only file to standard output, which then has room for nothing else. */
async function stream({ files, folder }: Job, canCombine: boolean): ReturnType<typeof writeJob> {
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
  return { files: [], notices: [] };
}
