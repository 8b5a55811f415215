// Compares a plan with the release that is in its folder.
import { join } from "node:path";
import { refuseWarnings } from "../../engine/strict.ts";
import { type Written, writeChunks } from "../../node/write.ts";
import type { Problem } from "../../problem/problem.ts";
import { listingsOf } from "./listings.ts";
import { Maker } from "./maker.ts";
import { hashOf, type Listed } from "./manifest.ts";
import type { Plan } from "./plan.ts";

export interface Difference {
  readonly path: string;
  readonly problem: "missing" | "different";
  /** For one that is different. "edited" is a file that is no longer what the manifest says. */
  readonly how?: "edited" | "pages" | "text" | "look" | "content";
  /** If they differ: how many it has, and how many it would have. */
  readonly pages?: readonly [number, number];
}

export interface Checked {
  readonly files: Written[];
  readonly warnings: Problem[];
  readonly differences: Difference[];
}

/** Makes every file, keeping only what the manifest would say of it. */
export async function checkRelease(plan: Plan): Promise<Checked> {
  const maker = new Maker(plan);
  const previous = new Map(plan.previous.map((file) => [file.path, file]));
  const files: Written[] = [];
  const differences: Difference[] = [];
  for (const listed of plan.listed.filter(plan.isSelected)) {
    const { text, ...made } = await maker.describe(listed);
    const file = { ...made, path: join(plan.folder, listed) };
    files.push(file);
    differences.push(...(await compare({ ...file, text }, previous.get(listed))));
  }
  for (const listing of listingsOf(plan, maker))
    differences.push(...(await compare(await writeChunks(listing, () => {}))));
  const warnings = maker.remarksOf("warnings");
  if (plan.strict) refuseWarnings(warnings);
  return { files, warnings, differences };
}

/** `built` is what the manifest says of the file that is there. */
async function compare(wanted: Listed, built?: Listed): Promise<Difference[]> {
  const { path } = wanted;
  const found = await hashOf(path);
  if (found === wanted.sha256) return [];
  return [
    found
      ? { path, problem: "different", ...howItDiffers(found, wanted, built) }
      : { path, problem: "missing" },
  ];
}

function howItDiffers(found: string, wanted: Listed, built?: Listed): Pick<Difference, "how" | "pages"> {
  if (!built) return { how: "content" };
  if (built.sha256 !== found) return { how: "edited" };
  if (built.pages !== wanted.pages) return { how: "pages", pages: [built.pages, wanted.pages] };
  if (!built.text || !wanted.text) return { how: "content" };
  return { how: built.text === wanted.text ? "look" : "text" };
}
