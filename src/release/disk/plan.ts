// All that can be known of a release before a byte is written.

import { join, posix, win32 } from "node:path";
import { setImmediate } from "node:timers/promises";
import { memo } from "../../basics/memo.ts";
import { type Job, paperNames } from "../../engine/run.ts";
import { WarningsRefused } from "../../engine/strict.ts";
import { MAX_YAML_BYTES } from "../../input/yaml.ts";
import { besideConfig, endsInSlash, placementOf, withSlashes } from "../../node/paths.ts";
import { nodePlatform } from "../../node/platform.ts";
import { readInput } from "../../node/read.ts";
import { checkTarget, type Guard } from "../../node/targets.ts";
import type { Platform } from "../../platform.ts";
import { DotboxError } from "../../problem/error.ts";
import { problemsOf } from "../../problem/legacy.ts";
import { ProblemList } from "../../problem/list.ts";
import { type Problem, phrase, plainPlace, quote } from "../../problem/problem.ts";
import { readConfig } from "../config.ts";
import { DEFAULT_SEED, INDEX_NAME, MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import type { OutputSpec } from "../output.ts";
import { withoutIdleTemplates } from "./idle-templates.ts";
import { findLeftovers, type Leftovers } from "./leftovers.ts";
import { readManifest, vouchFor } from "./manifest.ts";
import { ofOutput, startOutput } from "./output-job.ts";
import { OutputPaths } from "./output-paths.ts";

const NOT_ON_WINDOWS = /[<>:"|?*]|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

/** A job holds about a megabyte. Those after this many are dropped, and started again in their turn. */
const MAX_KEPT_JOBS = 30;

export interface Request {
  readonly config: string;
  /** In place of the config's own folder. */
  readonly out?: string;
  readonly force?: boolean;
  readonly strict?: boolean;
  /** Whether the folder is only to be compared, so that what is in it is no obstacle. */
  readonly check?: boolean;
  readonly progress?: Platform["progress"];
}

export interface Planned {
  readonly output: OutputSpec;
  /** Its files' paths in the manifest: within the folder, and with forward slashes. */
  readonly listed: readonly string[];
  readonly papers: readonly string[];
  readonly job?: Job;
}

export interface Plan {
  readonly folder: string;
  readonly outputs: readonly Planned[];
  readonly index: boolean;
  readonly leftovers: Leftovers;
  readonly guard: Guard;
  readonly platform: Platform;
}

/** Checks the whole config, and throws all of its faults together. */
export async function planRelease(request: Request): Promise<Plan> {
  const { config: file, force = false, check, progress } = request;
  // An input is read once, so a job that is started again is the same job.
  const read = memo(readInput, (...args) => args.join("\0"));
  const platform = nodePlatform({ newSeed: () => DEFAULT_SEED, progress, read });
  const faults = new ProblemList();
  const config = await readConfig(file, await platform.read(file, MAX_YAML_BYTES), faults);
  const folder = request.out ?? besideConfig(file, config.folder);
  const strict = request.strict || config.strict;
  const paths = new OutputPaths(folder, faults);
  const own = [MANIFEST_NAME, SUMS_NAME, ...(config.index ? [INDEX_NAME] : [])];
  for (const path of own) paths.take({ path, owner: phrase("build.problems.the-build", {}) }, { file });

  const outputs: Planned[] = [];
  const inputs = new Set([file]);
  const refused: Problem[] = [];
  for (const output of withoutIdleTemplates(config.outputs, platform)) {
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
    // Only now can Ctrl-C be noticed.
    await setImmediate();
  }

  const all = [...own, ...outputs.flatMap(({ listed }) => listed)];
  const previous = readManifest(folder);
  const guard = { force, inputs: [...inputs], isOurs: vouchFor(folder, all, previous) };
  if (!check) for (const output of outputs) checkObstacles(folder, output, guard, faults);
  faults.throwIfAny();
  if (refused.length > 0) throw new WarningsRefused(refused);

  const leftovers = await findLeftovers(folder, all, check ? [] : (previous ?? []));
  if (strict && leftovers.warnings.length > 0) throw new WarningsRefused(leftovers.warnings);
  return { folder, outputs, index: config.index, leftovers, guard, platform };
}

/** Where an output's files go. Without its job, only a path that plainly names a file is known. */
function listedPaths(
  { out: typed, outPlace }: OutputSpec,
  job: Job | undefined,
  faults: ProblemList,
): string[] {
  const out = typed && posix.normalize(withSlashes(typed));
  const fault = out && faultInPath(out, typed);
  if (typed && fault) {
    faults.at(outPlace, fault, { path: quote(typed) });
    return [];
  }
  // What is on the disk is not asked, or one config could give two releases.
  if (job) return placementOf(job, out, (path) => path === "." || endsInSlash(path)).paths.map(withSlashes);
  return out && /\.(pdf|html)$/i.test(out) ? [out] : [];
}

function faultInPath(
  path: string,
  typed: string,
): `build.problems.${"standard-output" | "outside" | "not-on-windows"}` | undefined {
  if (typed === "-") return "build.problems.standard-output";
  if (win32.parse(path).root !== "" || path.split("/")[0] === "..") return "build.problems.outside";
  return NOT_ON_WINDOWS.test(path) ? "build.problems.not-on-windows" : undefined;
}

/** A fault of the system is not one of the config's, so it is left for the writing to meet. */
function checkObstacles(
  folder: string,
  { output, listed }: Planned,
  guard: Guard,
  faults: ProblemList,
): void {
  for (const path of listed) {
    try {
      checkTarget(join(folder, path), guard);
    } catch (error) {
      if (error instanceof DotboxError)
        faults.add(problemsOf(error).map((each) => ({ ...each, config: plainPlace(output.outPlace) })));
    }
  }
}
