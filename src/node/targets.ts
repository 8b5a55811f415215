// What may be written over, and what may not.
import { accessSync, constants, realpathSync, type Stats, statSync } from "node:fs";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { orUndefined } from "./attempt.ts";
import { isUntouched } from "./own-files.ts";
import { destinationOf } from "./paths.ts";

export interface Guard {
  readonly force: boolean;
  readonly inputs: readonly string[];
  /** Vouches for a file that has no seal. */
  isOurs?(path: string): boolean;
}

/** Where the bytes for a path really go, and what is there now. */
export interface Target {
  readonly path: string;
  readonly existing?: Stats;
}

/** Refuses unless a path is free, is empty, or holds what dotbox wrote and nobody has edited. */
export function checkTarget(path: string, { force, inputs, isOurs }: Guard): Target {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A link to a file that is not there yet stays a link.
  if (!existing) return { path: destinationOf(path) };
  const named = { path: quote(path) };
  if (existing.isDirectory()) throw refusal("files.problems.is-a-folder", named);
  if (!existing.isFile()) return { path, existing };

  const identity = identityOf(path);
  if (inputs.some((input) => identityOf(input === "-" ? "/dev/stdin" : input) === identity))
    throw refusal("files.problems.is-an-input", named);
  if (!force && existing.size > 0 && !isUntouched(path) && !isOurs?.(path))
    throw refusal("files.problems.not-ours", named);
  // Renaming over a read-only file would succeed, against its owner's wish.
  accessSync(path, constants.W_OK);
  return { path: realpathSync(path), existing };
}

/** The same for all the names of one file. NTFS's numbers are too long for a double, and some shares give none. */
export const identityOf = (path: string): string | undefined =>
  orUndefined(() => {
    const { dev, ino } = statSync(path, { bigint: true });
    return ino ? `${dev}:${ino}` : realpathSync.native(path);
  });
