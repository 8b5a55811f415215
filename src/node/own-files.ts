// Tells the files that dotbox wrote, and nobody has edited, from all others.
import { closeSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { Checksum } from "../basics/checksum.ts";
import { findSeal, SEAL_BYTES, type Seal } from "../engine/seal.ts";
import { SIGNATURE_BYTES, unsealedState } from "../migrations/unsealed-files.ts";
import { orUndefined } from "./attempt.ts";
import { statOf } from "./read.ts";

const CHUNK_BYTES = 2 ** 20;

/** A file's seal, if it has one and it is unbroken. */
export const sealOf = (path: string): Seal | undefined =>
  reading(path, (read, size) => {
    const found = findSeal(read(Math.max(0, size - SEAL_BYTES), size));
    return found && checksumUpTo(size - found.uncovered, read) === found.sum ? found.seal : undefined;
  });

/** What can be told of a file from a release that sealed none; or nothing if it is no such file. */
export const olderState = (path: string): ReturnType<typeof unsealedState> =>
  unsealedState(startOf(path), () => readFileSync(path, "latin1"));

/** dotbox wrote it, and nobody has edited it. So it can be replaced or removed. */
export const isUntouched = (path: string): boolean => !!sealOf(path) || olderState(path) === "unedited";

/** For a file with no room for a seal: whether it is as it was when one of its `companions` was made. */
export function isCovered(path: string, companions: readonly string[]): boolean {
  const sum = checksumOfFile(path);
  return !!sum && companions.some((companion) => sealOf(companion)?.covers.includes(sum));
}

export const checksumOfFile = (path: string): string | undefined =>
  reading(path, (read, size) => checksumUpTo(size, read));

/** The names of a folder's untouched files. Only those that are `wanted` are read. */
export const ownFilesIn = (folder: string, wanted: (name: string) => boolean): string[] =>
  (orUndefined(() => readdirSync(folder)) ?? [])
    .filter((name) => !name.startsWith(".") && wanted(name) && isUntouched(join(folder, name)))
    .sort();

/** A file's first bytes, at a character each. */
export const startOf = (path: string): string =>
  reading(path, (read) => read(0, SIGNATURE_BYTES).toString("latin1")) ?? "";

type Read = (from: number, to: number) => Buffer;

/** Gives nothing for what is no ordinary file, since a pipe may never end, or for one that cannot be opened. */
function reading<T>(path: string, work: (read: Read, size: number) => T): T | undefined {
  const stats = statOf(path);
  const file = stats?.isFile() ? orUndefined(() => openSync(path, "r")) : undefined;
  if (!stats || file === undefined) return undefined;
  const read: Read = (from, to) => {
    const bytes = Buffer.alloc(to - from);
    return bytes.subarray(0, readSync(file, bytes, { position: from }));
  };
  try {
    return work(read, stats.size);
  } finally {
    closeSync(file);
  }
}

function checksumUpTo(end: number, read: Read): string {
  const checksum = new Checksum();
  for (let at = 0; at < end; at += CHUNK_BYTES) checksum.add(read(at, Math.min(at + CHUNK_BYTES, end)));
  return checksum.hex;
}
