// Starts each of a config's outputs, to learn its faults and the paths of its files.
import { setImmediate } from "node:timers/promises";
import { type Job, paperNames } from "../../engine/run.ts";
import { WarningsRefused } from "../../engine/strict.ts";
import { endsInSlash, placementOf, withSlashes } from "../../node/paths.ts";
import type { Platform } from "../../platform.ts";
import type { ProblemList } from "../../problem/list.ts";
import type { Problem } from "../../problem/problem.ts";
import type { OutputSpec } from "../output.ts";
import { withoutIdleTemplates } from "./idle-templates.ts";
import { ofOutput, startOutput } from "./output-job.ts";
import type { OutputPaths } from "./output-paths.ts";
import { checkedPath } from "./release-paths.ts";

/** A job holds about a megabyte. Those after this many are dropped, and started again in their turn. */
const MAX_KEPT_JOBS = 30;

export interface Planned {
  readonly output: OutputSpec;
  /** Its files' paths in the manifest: within the folder, and with forward slashes. */
  readonly listed: readonly string[];
  readonly papers: readonly string[];
  readonly job?: Job;
}

/** `refused` are the warnings of the outputs that --strict stopped. */
export async function planOutputs(
  specs: readonly OutputSpec[],
  paths: OutputPaths,
  faults: ProblemList,
  platform: Platform,
  strict: boolean,
): Promise<{ outputs: Planned[]; inputs: Set<string>; refused: Problem[] }> {
  const outputs: Planned[] = [];
  const inputs = new Set<string>();
  const refused: Problem[] = [];
  for (const output of withoutIdleTemplates(specs, platform)) {
    const job = await startOutput(output, faults, platform, strict).catch((error) => {
      if (!(error instanceof WarningsRefused)) throw error;
      refused.push(...ofOutput(error.warnings, output));
      return undefined;
    });
    const listed = listedPaths(output, job, faults);
    if (!paths.takeAll(listed, output) || !job) continue;
    outputs.push({
      output,
      listed,
      papers: paperNames(job),
      job: outputs.length < MAX_KEPT_JOBS ? job : undefined,
    });
    for (const input of job.inputs) inputs.add(input);
    // A turn of the event loop lets Ctrl-C be noticed.
    await setImmediate();
  }
  return { outputs, inputs, refused };
}

/** Where an output's files go. Without its job, only a path that plainly names a file is known. */
function listedPaths(
  { out: typed, outPlace }: OutputSpec,
  job: Job | undefined,
  faults: ProblemList,
): string[] {
  const out = typed && checkedPath({ typed, place: outPlace }, faults);
  if (typed && !out) return [];
  // The disk is not asked whether `out` is a folder, or one config could give two different releases.
  if (job) return placementOf(job, out, (path) => path === "." || endsInSlash(path)).paths.map(withSlashes);
  return out && /\.(pdf|html)$/i.test(out) ? [out] : [];
}
