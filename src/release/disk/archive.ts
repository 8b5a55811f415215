// A zip file of some of a release's files.
import { type Zippable, zipSync } from "fflate";
import type { ProblemList } from "../../problem/list.ts";
import { phrase } from "../../problem/problem.ts";
import type { ArchiveSpec } from "../archives.ts";
import type { OutputPaths } from "./output-paths.ts";
import { checkedPath, isAtOrUnder, unmatched } from "./release-paths.ts";

/** The zip format counts its files in two bytes. */
const MAX_MEMBERS = 65_535;

/** These are compressed already. */
const PACKED = /\.(pdf|png|xlsx)$/i;

export interface Archive {
  readonly path: string;
  /** In the manifest's order. */
  readonly members: readonly string[];
  /** Whether a path is among those that the config names for it, even if the release has no such file now. */
  covers(path: string): boolean;
}

/** `available` are the files that it may hold. They are not known while an output has faults. */
export function planArchive(
  { out, files }: ArchiveSpec,
  available: readonly string[] | undefined,
  paths: OutputPaths,
  faults: ProblemList,
): Archive | undefined {
  const path = checkedPath(out, faults);
  const tops = files.map((file) => checkedPath(file, faults));
  const owner = phrase("build.problems.the-archive", { line: out.place.line ?? 0 });
  if (!path || !paths.take({ path, owner }, out.place) || !available) return undefined;

  for (const [index, top] of tops.entries()) {
    const values = top && unmatched(top, available);
    if (values) faults.at(files[index].place, "build.problems.no-such-file", values);
  }
  const covers = (file: string): boolean => tops.some((top) => top && isAtOrUnder(file, top));
  const members = available.filter(covers);
  if (members.length <= MAX_MEMBERS) return { path, members, covers };
  return faults.at(out.place, "build.problems.large-archive", { count: members.length, max: MAX_MEMBERS });
}

/** A zip file's times are local, so a date that is made in local time is written alike in every time zone. */
export function zip(files: readonly (readonly [path: string, bytes: Uint8Array])[]): Uint8Array {
  const entries: Zippable = Object.fromEntries(
    files.map(([path, bytes]) => [path, [bytes, { level: PACKED.test(path) ? 0 : 6 }]]),
  );
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}
