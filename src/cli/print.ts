// The commands that make a material.
import type { Command } from "commander";
import { DotboxError } from "../error.ts";
import type { Material } from "../materials/common/material.ts";
import { checkOptions, type Job, startJob } from "../output/job.ts";
import { pathsOf } from "../output/paths.ts";
import { explainWriting, pour, terminalError, type Written, writeFiles } from "../output/write.ts";
import { addFlags, addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { clearProgress, plural, say, sayJson, showProgress, tell, toStandardOutput } from "./terminal.ts";

interface Flags extends WritingFlags {
  readonly out?: string;
  readonly systemFonts: boolean;
}

export function define(command: Command, material: Material): void {
  addExamples(command, material.examples).option(
    "-o, --out <PATH>",
    "the file or folder to write; - for standard output",
  );
  addFlags(command, material.options).option("--no-system-fonts", "never use a font from this computer");
  addWritingFlags(command).action((flags: Flags) => print(material, flags));
  if (material.notes) command.addHelpText("after", `\n${material.notes}`);
}

async function print(
  material: Material,
  { out, json, quiet, force = false, systemFonts, ...given }: Flags,
): Promise<void> {
  if (out === "") throw new DotboxError("--out is empty.", "give it a path, or leave it out.");
  const progress = quiet ? undefined : showProgress;
  const job = await startJob(material, checkOptions(material, given), { systemFonts, progress });
  const placed = pathsOf(job, out).map((path, index) => ({ path, file: job.files[index] }));
  const files =
    out === "-" ? await stream(job, json) : await writeFiles(placed, { force, inputs: job.inputs });

  clearProgress();
  for (const warning of job.warnings()) tell(`warning: ${warning}`);
  if (job.notice && !quiet) tell(job.notice);
  if (json) await sayJson({ files, warnings: job.warnings(), ...job.details?.() });
  else if (!quiet) await say(files.map((file) => describe(file, job.paper.name)));
}

export const describe = ({ path, pages }: Written, paper: string): string =>
  `${path}: ${pages > 0 ? `${plural(pages, "page")}, ${paper}` : "web page"}`;

/** Sends a job's only file to standard output, which then has room for nothing else. */
async function stream({ files, folder }: Job, json?: boolean): Promise<[]> {
  if (files.length > 1 || folder) {
    throw new DotboxError(
      `--out - takes one file, and this makes ${files.length}.`,
      `give --out a ${folder ? "folder" : "file name"}.`,
    );
  }
  if (json)
    throw new DotboxError(
      "--out - and --json both need standard output.",
      "give --out a file name, or leave out --json.",
    );
  if (process.stdout.isTTY) throw terminalError();
  await pour({ path: "-", file: files[0] }, toStandardOutput).catch((error) => {
    throw explainWriting(error, "to standard output");
  });
  return [];
}
