// Paths as the manifest lists them: within the output folder, and with forward slashes.
import { posix, win32 } from "node:path";
import { withSlashes } from "../../node/paths.ts";
import type { ProblemList } from "../../problem/list.ts";
import { quote } from "../../problem/problem.ts";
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

/** The files and folders among some paths, from which to suggest one. */
export const placesAmong = (paths: readonly string[]): string[] => [
  ...new Set(paths.map((path) => path.replace(/\/.*/, "/"))),
];
