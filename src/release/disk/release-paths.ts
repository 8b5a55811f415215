// Paths as the manifest lists them: within the output folder, and with forward slashes.
import { posix, win32 } from "node:path";
import { withSlashes } from "../../node/paths.ts";
import type { ProblemList } from "../../problem/list.ts";
import { type Filling, quote } from "../../problem/problem.ts";
import { suggestion } from "../../problem/suggest.ts";
import type { TypedPath } from "../archives.ts";

const NOT_ON_WINDOWS = /[<>:"|?*]|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

export const normalised = (typed: string): string => posix.normalize(withSlashes(typed));

/** A path from a config; or nothing, and a fault, if no release can have it. */
export function checkedPath({ typed, place }: TypedPath, faults: ProblemList): string | undefined {
  const path = normalised(typed);
  const values = { path: quote(typed) };
  if (typed === "-") return faults.at(place, "build.problems.standard-output", {});
  if (win32.parse(path).root !== "" || path.split("/")[0] === "..")
    return faults.at(place, "build.problems.outside", values);
  return NOT_ON_WINDOWS.test(path) ? faults.at(place, "build.problems.not-on-windows", values) : path;
}

/** `top` is a file or a folder, and "." is the whole release. */
export function isAtOrUnder(path: string, top: string): boolean {
  const folder = top.replace(/\/$/, "");
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** What to say of a `top` that none of the paths is at or under; or nothing if one is. */
export function unmatched(top: string, paths: readonly string[]): Filling<"path" | "suggestion"> | undefined {
  if (paths.some((path) => isAtOrUnder(path, top))) return undefined;
  return { path: quote(top), suggestion: suggestion(top, namesBeside(top, paths)) };
}

/** The files and folders in the nearest folder above `top` that has any. */
function namesBeside(top: string, paths: readonly string[]): string[] {
  const folder = top.replace(/(?:[^/]+\/?|\/)$/, "");
  const within = paths.filter((path) => path.startsWith(folder));
  if (within.length === 0 && folder !== "") return namesBeside(folder, paths);
  const names = new Set(within.map((path) => folder + path.slice(folder.length).replace(/\/.*/, "/")));
  return [...names];
}
