import { createHash } from "node:crypto";
import { closeSync, fchmodSync, openSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { attempt } from "./attempt.ts";
import { Staging } from "./staging.ts";
import { checkTarget, type Guard, type Target } from "./targets.ts";

/** A file as --json and the manifest describe it. */
export interface Written {
  readonly path: string;
  readonly pages: number;
  readonly bytes: number;
  readonly sha256: string;
}

/** A file that is made as its bytes are asked for. `onPage` hears of each page. */
export interface Source {
  chunks(onPage?: () => void): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export interface FileAtPath {
  readonly path: string;
  readonly file: Source;
  /** Nothing will show its `sha256`, so that is left empty, and Node need not load the means to work it out. */
  readonly unhashed?: boolean;
}

/** A file of text, which is not asked for until its turn comes. */
export const textFile = (path: string, text: () => string): FileAtPath => ({
  path,
  file: { chunks: () => [Buffer.from(text())] },
});

/** A file's bytes, with a turn of the event loop between chunks: only then is Ctrl-C or other work noticed. */
export async function* chunksOf(file: Source, onPage?: () => void): AsyncGenerator<Uint8Array> {
  for await (const chunk of file.chunks(onPage)) {
    yield chunk;
    await setImmediate();
  }
}

/** Makes a file, handing its bytes on as they come. */
export async function writeChunks(
  { path, file, unhashed }: FileAtPath,
  sink: (chunk: Uint8Array) => unknown,
): Promise<Written> {
  const hash = unhashed ? undefined : createHash("sha256");
  let [pages, bytes] = [0, 0];
  for await (const chunk of chunksOf(file, () => pages++)) {
    hash?.update(chunk);
    bytes += chunk.length;
    await sink(chunk);
  }
  return { path, pages, bytes, sha256: hash?.digest("hex") ?? "" };
}

/** Writes all of the files, or leaves everything as it was. `onWritten` hears of each before the next is made. */
export async function writeFiles(
  files: readonly FileAtPath[],
  guard: Guard,
  onWritten?: (file: Written) => void,
): Promise<Written[]> {
  const staging = new Staging();
  let current = "";
  process.on("exit", staging.discard);
  try {
    const check = ({ path }: FileAtPath): Target => {
      current = path;
      return checkTarget(path, guard);
    };
    const targets = files.map(check);
    const device = targets.find(({ existing }) => existing && !existing.isFile());
    if (device && files.length > 1) {
      throw new DotboxError(
        `${quote(device.path)} takes one file, and this makes ${files.length}.`,
        "give --out an ordinary file name.",
      );
    }
    const written: Written[] = [];
    for (const [index, placed] of files.entries()) {
      current = placed.path;
      written.push(await writeOne(placed, targets[index], staging));
      onWritten?.(written[index]);
    }
    // Another program may have put a file in the way while these were made.
    files.forEach(check);
    staging.commit((path) => {
      current = path;
    });
    return written;
  } catch (error) {
    throw explainWriting(error, quote(current));
  } finally {
    staging.discard();
    process.off("exit", staging.discard);
  }
}

async function writeOne(placed: FileAtPath, { path, existing }: Target, staging: Staging): Promise<Written> {
  // A device or a pipe cannot be replaced, only written to.
  const isStream = existing && !existing.isFile();
  const descriptor = isStream ? openSync(path, "w") : staging.open(path);
  try {
    if (isStream && isatty(descriptor)) throw terminalError();
    // A memory stick has no permissions to keep, and refuses to be given any.
    if (existing && !isStream) attempt(() => fchmodSync(descriptor, existing.mode));
    return await writeChunks(placed, (chunk) => writeFileSync(descriptor, chunk));
  } finally {
    closeSync(descriptor);
  }
}

export const terminalError = (): DotboxError =>
  new DotboxError(
    "a file is never written to a terminal.",
    "give --out a file name, or pipe the output to another program.",
  );

const FULL = ["the disk is full", "free some space, or choose another --out"];
const DENIED = [
  "it is read-only, or open in another program",
  "close it if it is open, or choose another --out",
];
const NOT_FOLDER = ["part of its path is a file, not a folder", "move that file, or choose another --out"];

const CAUSES: Readonly<Record<string, string[]>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: DENIED,
  EBUSY: DENIED,
  ENOTDIR: NOT_FOLDER,
  EEXIST: NOT_FOLDER,
  ENOENT: ["its drive or folder is not there", "choose another --out"],
  ENAMETOOLONG: ["its name is too long", "choose a shorter --out"],
  EPIPE: ["the pipe was closed", "check the program that reads it"],
};

/** A fault of the system in plain words. Any other error is passed on as it is. */
export function explainWriting(error: unknown, name: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const [cause, hint] = CAUSES[code] ?? [`the system refused (${code})`, "choose another --out"];
  return new DotboxError(`cannot write ${name}: ${cause}.`, `${hint}.`, 1);
}
