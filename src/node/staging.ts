import {
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { attempt, codeOf } from "./attempt.ts";
import { missingFolders } from "./paths.ts";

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
    if (!this.swept.has(folder)) attempt(() => removeAbandoned(folder));
    this.swept.add(folder);
    try {
      // Windows refuses to make a drive's root, even though it is there.
      if (missing.length > 0) mkdirSync(folder, { recursive: true });
      return openSync(temporary, "wx");
    } catch (error) {
      if (!/^(EACCES|EPERM|EROFS)$/.test(codeOf(error))) throw error;
      const problem = `cannot write in the folder ${quote(dirname(missing.at(-1) ?? temporary))}: it is read-only.`;
      throw new DotboxError(problem, "change its permissions, or choose another --out.", 1);
    }
  }

  /** It never waits, so no signal is handled halfway through. If one file fails, the others are put back. */
  commit(onFile: (path: string) => void): void {
    const touched: Staged[] = [];
    try {
      for (const file of this.staged) {
        onFile(file.path);
        file.replaces = existsSync(file.path);
        if (file.replaces) keepOld(file);
        touched.push(file);
        renameSync(file.temporary, file.path);
      }
    } catch (error) {
      for (const file of touched) putBack(file);
      throw error;
    }
    for (const file of this.staged) if (file.replaces) unlinkSync(oldOf(file));
    [this.staged, this.folders] = [[], []];
  }

  /** Removes all that was not committed, and the folders that were made for it. */
  readonly discard = (): void => {
    for (const { temporary } of this.staged) attempt(() => rmSync(temporary));
    for (const folder of this.folders.sort((a, b) => b.length - a.length)) attempt(() => rmdirSync(folder));
  };
}

/** How the names of a run's own files start. Its number tells a later run whether it is still going. */
export const newPrefix = (): string => `.dotbox-${process.pid}-${Math.random().toString(36).slice(2, 8)}`;

/** A run that is killed outright cannot remove its temporary files, so the next one does. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(/^\.dotbox-(\d+)-[\da-z]*-\d+\.tmp$/.exec(name)?.[1]);
    if (pid && isAbandoned(join(folder, name), pid)) attempt(() => rmSync(join(folder, name)));
  }
}

function isAbandoned(path: string, pid: number): boolean {
  // In a container, each run may be given the same number.
  if (pid === process.pid) return statSync(path).mtimeMs < Date.now() - 1000 * process.uptime();
  return hasEnded(pid);
}

export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

const oldOf = ({ temporary }: Staged): string => `${temporary}.old`;

/** A second link keeps the old file under its own name too. Memory sticks have no links, so there it moves. */
function keepOld(file: Staged): void {
  if (!attempt(() => linkSync(file.path, oldOf(file)))) renameSync(file.path, oldOf(file));
}

function putBack(file: Staged): void {
  if (!file.replaces) attempt(() => rmSync(file.path));
  else if (attempt(() => renameSync(oldOf(file), file.path)) || existsSync(file.path))
    rmSync(oldOf(file), { force: true });
}
