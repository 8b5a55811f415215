// All that can be known of a release before a byte is written.

import { basename, join } from "node:path";
import { memo } from "../../basics/memo.ts";
import { refuseWarnings } from "../../engine/strict.ts";
import { MAX_YAML_BYTES } from "../../input/yaml.ts";
import { besideConfig } from "../../node/paths.ts";
import { nodePlatform } from "../../node/platform.ts";
import { readInput } from "../../node/read.ts";
import { checkTarget, type Guard, identityOf } from "../../node/targets.ts";
import type { Platform } from "../../platform.ts";
import { ProblemList } from "../../problem/list.ts";
import { type Place, phrase, plainPlace, quote } from "../../problem/problem.ts";
import { Refusal, refusal } from "../../problem/refusal.ts";
import { readConfig } from "../config.ts";
import { DEFAULT_SEED, INDEX_NAME, MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import { type Archive, planArchive } from "./archive.ts";
import { findLeftovers, type Leftovers } from "./leftovers.ts";
import { type Listed, readManifest, vouchFor } from "./manifest.ts";
import { OutputPaths } from "./output-paths.ts";
import { type Planned, planOutputs } from "./plan-outputs.ts";
import { isAtOrUnder, normalised, unmatched } from "./release-paths.ts";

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

export interface Plan {
  /** The config file's name, without its folder. */
  readonly config: string;
  readonly folder: string;
  readonly outputs: readonly Planned[];
  readonly index: boolean;
  readonly strict: boolean;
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
  const { config: builtBy, files: previous } = readManifest(folder) ?? {};
  const guard = { force, inputs: [file, ...inputs], isOurs: vouchFor(folder, listed, previous) };
  for (const { output, listed } of check ? [] : outputs)
    checkObstacles(
      listed.filter(isSelected).map((path) => join(folder, path)),
      output.outPlace,
      guard,
      faults,
    );
  faults.throwIfAny();
  refuseWarnings(refused);
  for (const top of only ?? []) {
    const values = unmatched(top, listed);
    if (values) throw refusal("build.problems.no-such-file", values, { option: "only" });
  }

  const inUse = [...[...listed, MANIFEST_NAME, SUMS_NAME].map((path) => join(folder, path)), ...inputs];
  const leftovers = await findLeftovers(folder, inUse, check ? [] : (previous ?? []), isSelected);
  if (!force && leftovers.removable.length > 0) checkOwnFolder(folder, file, builtBy);
  return {
    config: basename(file),
    folder,
    outputs,
    index: config.index,
    strict,
    archives,
    listed,
    isSelected,
    previous: previous ?? [],
    leftovers,
    guard,
    platform,
  };
}

/** Two configs with one output folder would remove each other's files. A config that was renamed is no rival. */
function checkOwnFolder(folder: string, file: string, builtBy?: string): void {
  const rival = builtBy && identityOf(besideConfig(file, builtBy));
  if (rival && rival !== identityOf(file))
    throw refusal("build.problems.other-config", { folder: quote(folder), config: quote(builtBy) });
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
