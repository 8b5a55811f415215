// Carries out a plan: writes the release, or compares it with the one that is there.
import { join } from "node:path";
import type { LazyFile } from "../../engine/files.ts";
import type { Job } from "../../engine/run.ts";
import { type FileAtPath, textFile, type Written, writeChunks, writeFiles } from "../../node/write.ts";
import type { Platform } from "../../platform.ts";
import { DotboxError } from "../../problem/error.ts";
import { problemsOf } from "../../problem/legacy.ts";
import { ProblemList } from "../../problem/list.ts";
import type { Problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import { INDEX_NAME, MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import { IndexPage } from "../index-page.ts";
import type { OutputSpec } from "../output.ts";
import { removeLeftovers } from "./leftovers.ts";
import { formatManifest, formatSums, hashOf } from "./manifest.ts";
import { ofOutput, startOutput, traced } from "./output-job.ts";
import type { Plan, Planned } from "./plan.ts";

interface Release {
  /** All that the manifest lists. */
  readonly files: Written[];
  readonly warnings: Problem[];
}

interface Run extends Release {
  /** What is no fault, such as who is on a roster, or how to print a file. */
  readonly notices: Problem[];
}

export interface Built extends Run {
  readonly manifest: string;
  readonly sums: string;
  /** The last release's files that this one has not. */
  readonly removed: string[];
}

export interface Checked extends Release {
  readonly differences: { readonly path: string; readonly problem: "missing" | "different" }[];
}

/** Writes every file and the two records, or none. */
export async function writeRelease(plan: Plan): Promise<Built> {
  const run: Run = { files: [], warnings: [], notices: [] };
  await writeFiles(filesOf(plan, run), plan.guard, (file) => run.files.push(file));
  const [manifest, sums] = run.files.splice(-2).map(({ path }) => path);
  const { removed, warnings } = removeLeftovers(plan.folder, plan.leftovers);
  return { ...run, warnings: [...run.warnings, ...warnings], manifest, sums, removed };
}

/** Makes every file, keeping only its hash, and tells how the folder differs. */
export async function checkRelease(plan: Plan): Promise<Checked> {
  const run: Run = { files: [], warnings: [], notices: [] };
  for (const placed of filesOf(plan, run)) run.files.push(await writeChunks(placed, () => {}));
  const differences: Checked["differences"] = [];
  for (const { path, sha256 } of run.files) {
    const found = await hashOf(path);
    if (found !== sha256) differences.push({ path, problem: found ? "different" : "missing" });
  }
  return { files: run.files.slice(0, -2), warnings: run.warnings, differences };
}

/** The index and the records come last, so by their turn `run` holds all that they list. */
function filesOf({ folder, outputs, platform, index }: Plan, run: Run): FileAtPath[] {
  const listed = [...outputs.flatMap((output) => output.listed), ...(index ? [INDEX_NAME] : [])];
  const listing = (): Written[] => listed.map((path, place) => ({ ...run.files[place], path }));
  const page = index ? new IndexPage(platform) : undefined;
  const files = outputs.flatMap((planned) =>
    sourcesOf(planned, platform, async (file, job) => {
      await page?.add(file, job);
      if (file !== job.files.at(-1)) return;
      run.warnings.push(...ofOutput(job.warnings(), planned.output));
      run.notices.push(...ofOutput(job.notices(), planned.output));
    }),
  );
  return [
    ...files.map((file, place) => ({ path: join(folder, listed[place]), file })),
    ...(page ? [textFile(join(folder, INDEX_NAME), () => page.toHtml(listing()))] : []),
    textFile(join(folder, MANIFEST_NAME), () => formatManifest(listing())),
    textFile(join(folder, SUMS_NAME), () => formatSums(listing())),
  ];
}

/** An output's files. Its job is held only from the first of them to the last, so memory stays flat. */
function sourcesOf(
  { output, listed, job }: Planned,
  platform: Platform,
  onMade: (file: LazyFile, job: Job) => Promise<void>,
): FileAtPath["file"][] {
  return listed.map((_, index) => ({
    async *chunks(onPage) {
      job ??= await restart(output, platform);
      try {
        yield* job.files[index].chunks(onPage);
      } catch (error) {
        // Some faults only show when a page is laid out.
        throw error instanceof DotboxError ? new Refusal(traced(problemsOf(error), output)) : error;
      }
      await onMade(job.files[index], job);
      if (index === listed.length - 1) job = undefined;
    },
  }));
}

async function restart(output: OutputSpec, platform: Platform): Promise<Job> {
  const faults = new ProblemList();
  const job = await startOutput(output, faults, platform);
  if (job) return job;
  throw faults.toRefusal();
}
