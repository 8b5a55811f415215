import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, resolve } from "node:path";
import { endingOf, extensionOf, stemOf } from "../engine/formats.ts";
import type { Job } from "../engine/run.ts";
import { orUndefined } from "./attempt.ts";
import { isFolder } from "./read.ts";

export interface Placement {
  /** Where each of a job's files goes. */
  readonly paths: readonly string[];
  /** What all of them start with, unless they only share a folder with other files. */
  readonly base?: string;
}

type Placed = Pick<Job, "files" | "folder" | "stem">;

/** Places a job's files, given --out. `namesFolder` says whether that names a folder to put them in. */
export function placementOf(job: Placed, out: string | undefined, namesFolder = looksLikeFolder): Placement {
  const { files, folder, stem } = job;
  if (folder !== undefined) return inFolder(job, normalize(out ?? folder));
  if (out === undefined || namesFolder(out))
    return { paths: files.map(({ name }) => join(out ?? ".", name)), base: join(out ?? ".", stem) };

  // With --out class.pdf, worksheet-marks.csv becomes class-marks.csv. The dot in "week.1" is part of the name.
  const base = normalize(extensionOf(out) === extensionOf(files[0].name) ? stemOf(out) : out);
  const paths = files.map(({ name }, index) =>
    index === 0 && stemOf(name) === stem ? normalize(out) : base + endingOf(name, stem),
  );
  return { paths, base };
}

/** A folder gets shared, so private files lie beside it, and are named after it. */
function inFolder({ files, stem }: Placed, out: string): Placement {
  if (!files.some(({ isPrivate }) => isPrivate)) return { paths: files.map(({ name }) => join(out, name)) };
  // "." and a drive's root have no name to lend, and nothing beside them is ours to write.
  const base = /^\.*$/.test(basename(out)) ? join(out, stem) : join(dirname(out), basename(out));
  const paths = files.map(({ name, isPrivate }) =>
    isPrivate ? base + endingOf(name, stem) : join(base, name),
  );
  return { paths, base };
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
