// All that can be known of a release before a byte is written.

import { join } from "node:path";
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
import { ProblemList } from "../../problem/list.ts";
import { type Place, type Problem, phrase, plainPlace, quote } from "../../problem/problem.ts";
import { Refusal, refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import { readConfig } from "../config.ts";
import { DEFAULT_SEED, INDEX_NAME, MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import type { OutputSpec } from "../output.ts";
import { type Archive, planArchive } from "./archive.ts";
import { withoutIdleTemplates } from "./idle-templates.ts";
import { findLeftovers, type Leftovers } from "./leftovers.ts";
import { type Listed, readManifest, vouchFor } from "./manifest.ts";
import { ofOutput, startOutput } from "./output-job.ts";
import { OutputPaths } from "./output-paths.ts";
import { checkedPath, isAtOrUnder, normalised, placesAmong } from "./release-paths.ts";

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
  /** Paths in the output folder. Only the files at or under one of them are made. */
  readonly only?: readonly string[];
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
  readonly archives: readonly Archive[];
  /** The paths of all of those, in the manifest's order. */
  readonly listed: readonly string[];
  /** False for a path that --only leaves alone. */
  isSelected(path: string): boolean;
  /** What the manifest in the folder lists now. */
  readonly previous: readonly Listed[];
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
  const index = config.index ? [INDEX_NAME] : [];
  const paths = new OutputPaths(folder, faults);
  for (const path of [MANIFEST_NAME, SUMS_NAME, ...index])
    paths.take({ path, owner: phrase("build.problems.the-build", {}) }, { file });

  const { outputs, inputs, refused } = await planOutputs(config.outputs, paths, faults, platform, strict);
  const files = [...outputs.flatMap(({ listed }) => listed), ...index];
  const available = faults.isEmpty && refused.length === 0 ? files : undefined;
  const archives = config.archives.flatMap((archive) => planArchive(archive, available, paths, faults) ?? []);
  const listed = [...files, ...archives.map(({ path }) => path)];

  const only = request.only?.map(normalised);
  const isSelected = (path: string): boolean => only?.some((top) => isAtOrUnder(path, top)) ?? true;
  const previous = readManifest(folder);
  const guard = { force, inputs: [file, ...inputs], isOurs: vouchFor(folder, listed, previous) };
  for (const { output, listed } of check ? [] : outputs)
    checkObstacles(
      listed.filter(isSelected).map((path) => join(folder, path)),
      output.outPlace,
      guard,
      faults,
    );
  faults.throwIfAny();
  if (refused.length > 0) throw new WarningsRefused(refused);
  for (const top of only ?? []) checkSelects(top, listed);

  const current = [...listed, MANIFEST_NAME, SUMS_NAME];
  const leftovers = await findLeftovers(folder, current, check ? [] : (previous ?? []), isSelected);
  if (strict && leftovers.warnings.length > 0) throw new WarningsRefused(leftovers.warnings);
  return {
    folder,
    outputs,
    index: config.index,
    archives,
    listed,
    isSelected,
    previous: previous ?? [],
    leftovers,
    guard,
    platform,
  };
}

/** `refused` are the warnings of the outputs that --strict stopped. */
async function planOutputs(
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
    // Only now can Ctrl-C be noticed.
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
  // What is on the disk is not asked, or one config could give two releases.
  if (job) return placementOf(job, out, (path) => path === "." || endsInSlash(path)).paths.map(withSlashes);
  return out && /\.(pdf|html)$/i.test(out) ? [out] : [];
}

/** A fault of the system is not one of the config's, so it is left for the writing to meet. */
function checkObstacles(paths: readonly string[], place: Place, guard: Guard, faults: ProblemList): void {
  for (const path of paths) {
    try {
      checkTarget(path, guard);
    } catch (error) {
      if (error instanceof Refusal)
        faults.add(error.problems.map((each) => ({ ...each, config: plainPlace(place) })));
    }
  }
}

function checkSelects(top: string, listed: readonly string[]): void {
  if (listed.some((path) => isAtOrUnder(path, top))) return;
  const values = { path: quote(top), suggestion: suggestion(top, placesAmong(listed)) };
  throw refusal("build.problems.no-such-file", values, { option: "only" });
}
