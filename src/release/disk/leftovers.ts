// Files that the last release had and this one has not. Left alone, they would be published with it.
import { rmdirSync, rmSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { attempt } from "../../node/attempt.ts";
import { isCovered, olderState, sealOf } from "../../node/own-files.ts";
import { identityOf } from "../../node/targets.ts";
import { type Problem, problem, quote } from "../../problem/problem.ts";
import { hashOf, type Listed } from "./manifest.ts";
import { stepsWithin } from "./output-paths.ts";

export interface Leftovers {
  /** Those that are still just as dotbox made them, by their paths in the manifest. */
  readonly removable: readonly string[];
  /** One for each of the others. */
  readonly warnings: readonly Problem[];
}

/** `inUse` are the paths of all that this build writes or reads. */
export async function findLeftovers(
  folder: string,
  inUse: readonly string[],
  previous: readonly Listed[],
  isSelected: (listed: string) => boolean,
): Promise<Leftovers> {
  // Going by identity spares a file that has only changed its letter case, where the disk ignores that.
  const current = new Set(inUse.map(identityOf));
  const companions = previous.map(({ path }) => join(folder, path));
  const isOurs = (path: string): boolean =>
    !!(sealOf(path) || olderState(path) || isCovered(path, companions));
  const removable: string[] = [];
  const warnings: Problem[] = [];
  for (const { path: listed, sha256 } of previous.filter(({ path }) => isSelected(path))) {
    const path = join(folder, listed);
    const identity = identityOf(path);
    // Anyone may have edited the manifest, so it is not taken at its word.
    if (!identity || current.has(identity) || !stepsWithin(folder, resolve(path))) continue;
    if ((await hashOf(path)) === sha256 && isOurs(path)) removable.push(listed);
    else warnings.push(problem("build.problems.kept", { path: quote(path) }));
  }
  return { removable, warnings };
}

export function removeLeftovers(
  folder: string,
  leftovers: Leftovers,
): { removed: string[]; warnings: Problem[] } {
  const removed: string[] = [];
  const warnings = [...leftovers.warnings];
  for (const listed of leftovers.removable) {
    const path = join(folder, listed);
    if (attempt(() => rmSync(path))) removed.push(path);
    else warnings.push(problem("build.problems.not-removed", { path: quote(path) }));
    removeEmptyFolders(folder, posix.dirname(listed));
  }
  return { removed, warnings };
}

function removeEmptyFolders(top: string, within: string): void {
  if (within !== "." && attempt(() => rmdirSync(join(top, within))))
    removeEmptyFolders(top, posix.dirname(within));
}
