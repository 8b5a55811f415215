// What may be written over, and what may not.
import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { PDF_SIGNATURE } from "../backends/pdf/metadata.ts";
import { PNG_SIGNATURE } from "../backends/png/metadata.ts";
import { formatOf, SVG_SIGNATURE } from "../engine/formats.ts";
import { PAGE_SIGNATURE } from "../materials/material.ts";
import { isUnfilled, MARKS_ENDING } from "../materials/worksheet/marks.ts";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { orUndefined } from "./attempt.ts";
import { destinationOf } from "./paths.ts";
import { isFolder } from "./read.ts";

export interface Guard {
  readonly force: boolean;
  readonly inputs: readonly string[];
  /** Vouches for a file that cannot carry dotbox's signature. */
  isOurs?(path: string): boolean;
}

/** Where the bytes for a path really go, and what is there now. */
export interface Target {
  readonly path: string;
  readonly existing?: Stats;
}

/** Throws unless a path is free, empty, or holds something that dotbox made. */
export function checkTarget(path: string, { force, inputs, isOurs }: Guard): Target {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A link to a file that is not there yet stays a link.
  if (!existing) return { path: destinationOf(path) };
  if (existing.isDirectory())
    throw new DotboxError(`${quote(path)} is a folder.`, "move it, or choose another --out.");
  if (!existing.isFile()) return { path, existing };

  const identity = identityOf(path);
  const isMarks = path.endsWith(MARKS_ENDING);
  const elsewhere = isMarks
    ? "give this week's files their own --out, such as week-2.pdf"
    : "choose another --out";
  if (inputs.some((input) => identityOf(input === "-" ? "/dev/stdin" : input) === identity))
    throw new DotboxError(`${quote(path)} is an input, so it is never overwritten.`, `${elsewhere}.`);
  if (!force && existing.size > 0 && !isOurs?.(path) && !isSigned(path)) {
    throw new DotboxError(
      `${quote(path)} exists, and ${isMarks ? "may hold scores" : "dotbox did not make it"}.`,
      `${elsewhere}, or replace it with --force.`,
    );
  }
  // Renaming over a read-only file would succeed, against its owner's wish.
  accessSync(path, constants.W_OK);
  return { path: realpathSync(path), existing };
}

/** A PDF, a picture or a web page from dotbox says so near its start. A marks file is dotbox's until it is filled in. */
export function isSigned(path: string): boolean {
  if (path.endsWith(MARKS_ENDING)) return isUnfilled(readFileSync(path, "utf8"));
  const start = startOf(path);
  if (start.startsWith("%PDF-1.7\n")) return start.split("\n")[2] === PDF_SIGNATURE;
  if (start.startsWith("\x89PNG")) return start.includes(PNG_SIGNATURE);
  return start.startsWith(SVG_SIGNATURE) || start.includes(PAGE_SIGNATURE);
}

/** The same for all the names of one file. NTFS's numbers are too long for a double, and some shares give none. */
export const identityOf = (path: string): string | undefined =>
  orUndefined(() => {
    const { dev, ino } = statSync(path, { bigint: true });
    return ino ? `${dev}:${ino}` : realpathSync.native(path);
  });

export function startOf(path: string): string {
  const start = Buffer.alloc(400);
  const file = openSync(path, "r");
  try {
    return start.toString("latin1", 0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

/** The PDFs and pictures of dotbox's in a folder, other than those named. */
export function othersOfOurs(folder: string, names: ReadonlySet<string>): string[] {
  if (!isFolder(folder)) return [];
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .map(({ name }) => name)
    .filter((name) => formatOf(name) && !names.has(name) && isSigned(join(folder, name)))
    .sort();
}
