import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { quote } from "../problem/problem.ts";
import { failure } from "../problem/refusal.ts";
import { attempt, codeOf } from "./attempt.ts";
import { missingFolders } from "./paths.ts";
import { newPrefix, removeAbandoned } from "./temporary.ts";

interface Staged {
  readonly temporary: string;
  readonly path: string;
  replaces?: boolean;
}

/** Files that are written under temporary names, then put in place together or not at all. */
export class Staging {
  private staged: Staged[] = [];
  private folders: string[] = [];
  private readonly swept = new Set<string>();
  private readonly prefix = newPrefix();

  /** Opens a file to stand for a path: beside it, since a rename is only atomic within one disk. */
  open(path: string): number {
    const folder = resolve(dirname(path));
    const missing = missingFolders(folder);
    const temporary = join(folder, `${this.prefix}-${this.staged.length}.tmp`);
    this.folders.push(...missing);
    this.staged.push({ temporary, path });
    try {
      // Windows refuses to make a drive's root, even though it is there.
      if (missing.length > 0) mkdirSync(folder, { recursive: true });
      const descriptor = openSync(temporary, "wx");
      if (!this.swept.has(folder)) attempt(() => removeAbandoned(folder, temporary));
      this.swept.add(folder);
      return descriptor;
    } catch (error) {
      if (!/^(EACCES|EPERM|EROFS)$/.test(codeOf(error))) throw error;
      throw failure("files.problems.read-only-folder", {
        folder: quote(dirname(missing.at(-1) ?? temporary)),
      });
    }
  }

  /** Takes back the file that was opened last. */
  withdrawLast(): void {
    const last = this.staged.pop();
    if (last) rmSync(last.temporary);
  }

  /** It never yields, so no signal is handled halfway through. If one file fails, the others are put back. */
  commit(onFile: (path: string) => void): void {
    const placed: Staged[] = [];
    try {
      for (const file of this.staged) {
        onFile(file.path);
        file.replaces = existsSync(file.path);
        if (file.replaces) keepOld(file);
        rename(file.temporary, file.path);
        placed.push(file);
      }
    } catch (error) {
      for (const file of placed) attempt(() => putBack(file));
      throw error;
    } finally {
      for (const file of this.staged) if (file.replaces) attempt(() => rmSync(oldOf(file)));
    }
    [this.staged, this.folders] = [[], []];
  }

  /** Removes all that was not committed, and the folders that were made for it. */
  readonly discard = (): void => {
    for (const { temporary } of this.staged) attempt(() => rmSync(temporary));
    for (const folder of this.folders.sort((a, b) => b.length - a.length)) attempt(() => rmdirSync(folder));
  };
}

const oldOf = ({ temporary }: Staged): string => `${temporary}.old`;

/** The old file keeps its own name too, so a kill never leaves that empty. Memory sticks have no links. */
function keepOld(file: Staged): void {
  if (!attempt(() => linkSync(file.path, oldOf(file)))) copyFileSync(file.path, oldOf(file));
}

function putBack(file: Staged): void {
  if (file.replaces) rename(oldOf(file), file.path);
  else rmSync(file.path);
}

/** In milliseconds: about three seconds in all. */
const PAUSES = [25, 50, 100, 200, 400, 800, 1600];

/** On Windows a virus scanner or an indexer opens each new file, and nothing can rename it meanwhile. */
function rename(from: string, to: string, tries = 0): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (tries === PAUSES.length || !/^(EACCES|EPERM|EBUSY)$/.test(codeOf(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSES[tries]);
    rename(from, to, tries + 1);
  }
}
