import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { extensionOf, stemOf } from "../engine/formats.ts";
import type { Job } from "../engine/run.ts";
import { orUndefined } from "./attempt.ts";
import { isFolder } from "./read.ts";

/** Where each of a job's files goes, given --out. `namesFolder` says whether that names a folder to put them in. */
export function pathsOf(
  { files, folder, stem }: Job,
  out: string | undefined,
  namesFolder = looksLikeFolder,
): string[] {
  const names = files.map((file) => file.name);
  if (folder !== undefined || out === undefined || namesFolder(out)) {
    return names.map((name) => join(out ?? folder ?? ".", name));
  }
  // With --out class.pdf, worksheet-marks.csv becomes class-marks.csv. The dot in "week.1" is part of the name.
  const outStem = extensionOf(out) === extensionOf(names[0]) ? stemOf(out) : out;
  return names.map((name, index) => {
    if (index === 0 && stemOf(name) === stem) return out;
    return outStem + (name.startsWith(stem) ? name.slice(stem.length) : `-${name}`);
  });
}

export const endsInSlash = (path: string): boolean => /[\\/]$/.test(path);

export const looksLikeFolder = (path: string): boolean => endsInSlash(path) || isFolder(path);

/** Either slash divides folders, so that one config serves on every system. */
export const withSlashes = (path: string): string => path.replaceAll("\\", "/");

export const besideConfig = (file: string, path: string): string =>
  isAbsolute(path) ? path : join(dirname(file), withSlashes(path));

/** Linux gives up on a loop of links at the same number. */
const MAX_LINKS = 40;

/** Where a path leads through any links, whether or not anything is there yet. */
export function destinationOf(path: string, links = 0): string {
  const real = orUndefined(() => realpathSync.native(path));
  if (real || dirname(path) === path) return real ?? path;
  const folder = destinationOf(dirname(path), links);
  const own = join(folder, basename(path));
  const link = links < MAX_LINKS && orUndefined(() => readlinkSync(own));
  return link ? destinationOf(resolve(folder, link), links + 1) : own;
}

/** Those that must be made for a folder to exist, from the deepest up. */
export const missingFolders = (folder: string): string[] =>
  existsSync(folder) || dirname(folder) === folder ? [] : [folder, ...missingFolders(dirname(folder))];
