// One run at a time writes in a folder.
import { mkdirSync, rmdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { quote } from "../problem/problem.ts";
import { failure } from "../problem/refusal.ts";
import { attempt, codeOf } from "./attempt.ts";
import { missingFolders } from "./paths.ts";
import { explainWriting } from "./write.ts";

const LOCK = ".dotbox.lock";
const GATE = ".dotbox-gate.lock";

/** A lock is renewed each second, so one that is this old was left by a run that was killed. */
const STALE_MILLISECONDS = 5000;

/** Longer than the largest class takes to write. */
const PATIENCE_MILLISECONDS = 5 * 60_000;

type Release = () => Promise<void>;

/** `work` must let timers run, as writing pages does. A missing folder is made, and goes again if it stays empty. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const made = missingFolders(resolve(folder));
  try {
    const release = await waitForLock(folder);
    return await work().finally(release);
  } finally {
    for (const each of made) attempt(() => rmdirSync(each));
  }
}

async function waitForLock(folder: string): Promise<Release> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    try {
      if (missingFolders(folder).length > 0) mkdirSync(folder, { recursive: true });
      return await takeThroughGate(folder);
    } catch (error) {
      if (codeOf(error) !== "ELOCKED") throw explainWriting(error, `in ${quote(folder)}`);
      await setTimeout(20 + 80 * Math.random());
    }
  }
  throw failure("record.problems.locked", { folder: quote(folder), lock: quote(join(folder, LOCK)) });
}

/**
 * proper-lockfile removes a stale lock and then makes its own. Of two runs that both found it stale, the slower
 * would remove the quicker one's new lock, and both would go on. The gate lets one run try at a time.
 */
async function takeThroughGate(folder: string): Promise<Release> {
  const leaveGate = await take(join(folder, GATE));
  return take(join(folder, LOCK)).finally(leaveGate);
}

/** To lose a lock is no fault in itself: `withRecord` sees whether anything was written meanwhile. */
async function take(path: string): Promise<Release> {
  const ignore = (): void => {};
  const release = await lock(path, {
    lockfilePath: path,
    realpath: false,
    stale: STALE_MILLISECONDS,
    update: 1000,
    onCompromised: ignore,
  });
  return () => release().catch(ignore);
}
