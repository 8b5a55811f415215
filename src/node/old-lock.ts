// One run at a time in a folder. Each run leaves a claim under a name of its own, and goes ahead if it sees no
// other. So a dead run's claim can be removed by anyone, with no risk of removing a live one in its place.
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { attempt } from "./attempt.ts";
import { missingFolders } from "./paths.ts";
import { statOf } from "./read.ts";
import { hasEnded, newPrefix } from "./temporary.ts";
import { explainWriting } from "./write.ts";

const CLAIM = /^\.dotbox-(\d+)-[\da-z]*\.lock$/;

/** A claim is renewed each second. Its run's number may since have gone to another program, so age counts too. */
const STALE_MILLISECONDS = 20_000;

/**
 * `work` must call `confirm` just before it writes: a run that was suspended may have lost its turn.
 * A missing folder is made, and goes again if it stays empty.
 */
export async function withLock<T>(folder: string, work: (confirm: () => void) => Promise<T>): Promise<T> {
  const own = `${newPrefix()}.lock`;
  const made = missingFolders(folder);
  const path = join(folder, own);
  const release = (): boolean => attempt(() => rmSync(path));
  const renewal = setInterval(() => attempt(() => utimesSync(path, new Date(), new Date())), 1000);
  process.on("exit", release);
  try {
    while (!claim(folder, own)) {
      release();
      await setTimeout(20 + 80 * Math.random());
    }
    return await work(() => {
      if (existsSync(path)) return;
      throw new DotboxError("another command took over while this one was held up.", "run it again.", 1);
    });
  } finally {
    clearInterval(renewal);
    release();
    for (const each of made) attempt(() => rmdirSync(each));
    process.off("exit", release);
  }
}

function claim(folder: string, own: string): boolean {
  const isAlone = (): boolean =>
    !readdirSync(folder).some((name) => name !== own && isLiveClaim(folder, name));
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    if (!isAlone()) return false;
    writeFileSync(join(folder, own), "");
    return isAlone();
  } catch (error) {
    throw explainWriting(error, `in ${quote(folder)}`);
  }
}

/** A dead one is removed. */
function isLiveClaim(folder: string, name: string): boolean {
  const pid = Number(CLAIM.exec(name)?.[1]);
  const renewed = pid ? statOf(join(folder, name))?.mtimeMs : undefined;
  if (renewed === undefined) return false;
  if (!hasEnded(pid, 0) && Math.abs(Date.now() - renewed) < STALE_MILLISECONDS) return true;
  rmSync(join(folder, name), { force: true });
  return false;
}
