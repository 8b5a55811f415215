// Carries out a plan: writes the files that have changed, the manifest and the sums.
import { join } from "node:path";
import { refuseWarnings } from "../../engine/strict.ts";
import { type FileAtPath, type Written, writeFiles } from "../../node/write.ts";
import { type Problem, problem, quote } from "../../problem/problem.ts";
import { INDEX_NAME, MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import { removeLeftovers } from "./leftovers.ts";
import { listingsOf } from "./listings.ts";
import { Maker } from "./maker.ts";
import { hashOf } from "./manifest.ts";
import type { Plan } from "./plan.ts";

export interface Built {
  /** All that were made, whether or not they changed. */
  readonly files: Written[];
  readonly warnings: Problem[];
  /** What is no fault, such as who is on a roster, or how to print a file. */
  readonly notices: Problem[];
  readonly manifest: string;
  readonly sums: string;
  /** The files that are new or have other bytes, by their paths in the manifest. */
  readonly changed: string[];
  /** The last release's files that this one has not. */
  readonly removed: string[];
}

/** Writes all that has changed, or none of it. */
export async function writeRelease(plan: Plan): Promise<Built> {
  const maker = new Maker(plan);
  const selected = plan.listed.filter(plan.isSelected);
  const placed: FileAtPath[] = [];
  for (const file of [...selected.map((path) => maker.file(path)), ...listingsOf(plan, maker)])
    placed.push({ ...file, present: await hashOf(file.path) });

  const listedAs = new Map(selected.map((path) => [join(plan.folder, path), path]));
  const written = await writeFiles(placed, plan.guard, (file) => {
    const path = listedAs.get(file.path);
    if (path) maker.record(path, file);
    // By the manifest's turn every file is made and none is in place, so --strict can still stop the build.
    else if (plan.strict) refuseWarnings([...maker.remarksOf("warnings"), ...plan.leftovers.warnings]);
  });
  const changed = selected.filter((_, index) => written[index].sha256 !== placed[index].present);
  const { removed, warnings } = removeLeftovers(plan.folder, plan.leftovers);
  return {
    files: written.slice(0, selected.length),
    warnings: [...maker.remarksOf("warnings"), ...warnings],
    notices: [...maker.remarksOf("notices"), ...leftBehind(plan, changed)],
    manifest: join(plan.folder, MANIFEST_NAME),
    sums: join(plan.folder, SUMS_NAME),
    changed,
    removed,
  };
}

/** The index and the archives that --only left alone, although files that they show have changed or gone. */
function leftBehind(plan: Plan, changed: readonly string[]): Problem[] {
  const { index, archives, previous, leftovers, isSelected } = plan;
  // No archive is in another, and the index says nothing of what one holds.
  const touched = [...changed, ...leftovers.removable].filter((path) => !/\.zip$/i.test(path));
  return [...(index ? [{ path: INDEX_NAME, covers: () => true }] : []), ...archives]
    .filter(({ path }) => !isSelected(path) && previous.some((file) => file.path === path))
    .filter(({ covers }) => touched.some(covers))
    .map(({ path }) => problem("build.problems.left-behind", { path: quote(path) }));
}
