import { closeSync, fchmodSync, openSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { quote } from "../problem/problem.ts";
import { failure, type Refusal, refusal } from "../problem/refusal.ts";
import { attempt } from "./attempt.ts";
import { checksumOfFile, isCovered } from "./own-files.ts";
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
  /** Of all its bytes, if it has no room for a seal. */
  readonly checksum?: string;
  chunks(onPage?: () => void): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export interface FileAtPath {
  readonly path: string;
  readonly file: Source;
  /** Nothing will show its `sha256`, so that is left empty, and Node need not load the means to work it out. */
  readonly unhashed?: boolean;
  /** The `sha256` of the file that is there. If the new one has the same, that file is left untouched. */
  readonly present?: string;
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
  const hash = unhashed ? undefined : (await import("node:crypto")).createHash("sha256");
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
    const check = (placed: FileAtPath): Target => {
      current = placed.path;
      return checkTarget(placed.path, {
        ...guard,
        isOurs: (path) => guard.isOurs?.(path) || isUnedited(placed, files),
      });
    };
    const targets = files.map(check);
    const device = targets.find(({ existing }) => existing && !existing.isFile());
    if (device && files.length > 1)
      throw refusal("files.problems.device", { path: quote(device.path), count: files.length });
    const written: Written[] = [];
    for (const [index, placed] of files.entries()) {
      current = placed.path;
      written.push(await writeOne(placed, targets[index], staging));
      if (written[index].sha256 === placed.present) staging.withdrawLast();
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

/** A file with no seal is known by those that were made with it, or by being just what would take its place. */
function isUnedited({ path, file: { checksum } }: FileAtPath, files: readonly FileAtPath[]): boolean {
  if (!checksum) return false;
  return (
    checksumOfFile(path) === checksum ||
    isCovered(
      path,
      files.map((file) => file.path),
    )
  );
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

export const terminalError = (): Refusal => refusal("files.problems.terminal", {});

const CAUSES = {
  ENOSPC: "full",
  EDQUOT: "full",
  EFBIG: "full",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "denied",
  EBUSY: "denied",
  ENOTDIR: "not-a-folder",
  EEXIST: "not-a-folder",
  ENOENT: "missing",
  ENAMETOOLONG: "long-name",
  EPIPE: "closed-pipe",
} as const;

/** A fault of the system in plain words. Any other error is passed on as it is. */
export function explainWriting(error: unknown, name: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const cause = CAUSES[code as keyof typeof CAUSES];
  return cause
    ? failure(`files.problems.unwritable.${cause}`, { name })
    : failure("files.problems.unwritable.unknown", { name, code });
}
