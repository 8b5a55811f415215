// The names of a run's temporary files, and how a later run removes those that a killed one left.
import { readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { utf8 } from "../basics/bytes.ts";
import { checksumOf } from "../basics/checksum.ts";
import { attempt, codeOf } from "./attempt.ts";
import { statOf } from "./read.ts";

/** The run, which is a process number and a token, then the file. The token starts by naming the computer. */
const TEMPORARY = /^(\.dotbox-(\d+)-([\da-z]*))-\d+\.tmp(?:\.old)?$/;

/** A run writes all the time, so one that has been silent this long is over. */
const STALE_MILLISECONDS = 30 * 60_000;

const thisComputer = (): string => checksumOf(utf8(hostname()));

/** How the names of one run's temporary files start. */
export const newPrefix = (): string =>
  `.dotbox-${process.pid}-${thisComputer()}${Math.random().toString(36).slice(2, 8)}`;

/** `fresh` is a file just made in the folder. Its time is by the folder's own clock, which may not be this computer's. */
export function removeAbandoned(folder: string, fresh: string): void {
  const now = statSync(fresh).mtimeMs;
  const runs = new Map<string, { pid: number; token: string; paths: string[]; lastWritten: number }>();
  for (const name of readdirSync(folder)) {
    const [, prefix, pid, token] = TEMPORARY.exec(name) ?? [];
    if (!prefix) continue;
    const run = runs.get(prefix) ?? { pid: Number(pid), token, paths: [], lastWritten: 0 };
    run.paths.push(join(folder, name));
    run.lastWritten = Math.max(run.lastWritten, statOf(join(folder, name))?.mtimeMs ?? now);
    runs.set(prefix, run);
  }
  for (const { pid, token, paths, lastWritten } of runs.values()) {
    const silence = now - lastWritten;
    // A process number means nothing on another computer.
    if (silence > STALE_MILLISECONDS || (token.startsWith(thisComputer()) && hasEnded(pid, silence)))
      for (const path of paths) attempt(() => rmSync(path));
  }
}

function hasEnded(pid: number, silence: number): boolean {
  // In a container, each run may be given the same number.
  if (pid === process.pid) return silence > 1000 * process.uptime();
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
