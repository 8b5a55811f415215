// An event's folder. One command at a time reads it, and writes event.json and the paper together or not at all.
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Job, paperNames, run } from "../../engine/run.ts";
import { decodeText } from "../../input/decode.ts";
import { type Piece, paperOf } from "../../materials/event/paper.ts";
import { attempt } from "../../node/attempt.ts";
import { withLock } from "../../node/old-lock.ts";
import { readInput, statOf } from "../../node/read.ts";
import { textFile, writeFiles } from "../../node/write.ts";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import type { Tournament } from "../../records/event/event.ts";
import { EVENT_FILE, formatEvent, MAX_EVENT_BYTES, parseEvent } from "../../records/event/file.ts";
import type { WritingFlags } from "../flags.ts";
import { describeFiles, type Outcome, report } from "../outcome.ts";
import { platformFor } from "../platform.ts";
import { optionsToUse } from "./kept-options.ts";
import { describeStart, detailsOf, nextStep, warningsOf } from "./messages.ts";
import { piecesToRemake, staleFiles } from "./outdated.ts";

export interface Flags extends WritingFlags, Readonly<Record<string, unknown>> {
  readonly event: string;
  readonly systemFonts: boolean;
}

/** What a command makes of an event. Without `pieces`, the paper is whatever the change has outdated. */
export interface Step {
  readonly event: Tournament;
  readonly pieces?: readonly Piece[];
  readonly lines: readonly string[];
}

/** All that one command writes. A new event has nothing `before`. */
interface Update extends Step {
  readonly before?: Tournament;
  readonly job?: Job;
}

const logPath = ({ event }: Flags): string => join(event, EVENT_FILE);

export const writeStart = (flags: Flags, event: Tournament, job: Job): Promise<void> =>
  update(flags, async () => {
    if (flags.force || !statOf(logPath(flags))) return { event, job, lines: describeStart(event) };
    throw new DotboxError(
      `${quote(logPath(flags))} already holds an event.`,
      "give the new one a folder with --event DIR, or replace it with --force.",
    );
  });

export async function runStep(flags: Flags, stepOf: (event: Tournament) => Step): Promise<void> {
  const path = logPath(flags);
  if (!statOf(path)) {
    throw new DotboxError(
      `there is no event in ${quote(flags.event)}.`,
      "begin one with dotbox event start, or name its folder with --event DIR.",
    );
  }
  await update(flags, async () => {
    const before = parseEvent(decodeText(await readInput(path, MAX_EVENT_BYTES)), path);
    const step = stepOf(before);
    const { event, pieces = piecesToRemake(before, event) } = step;
    return { ...step, before, job: pieces.length > 0 ? await startPaper(flags, event, pieces) : undefined };
  });
}

/** The folder is locked from the reading to the writing. */
async function update(flags: Flags, prepare: () => Promise<Update>): Promise<void> {
  const outcome = await withLock(resolve(flags.event), async (confirm) =>
    write(flags, await prepare(), confirm),
  );
  await report(flags, outcome);
}

function startPaper(flags: Flags, event: Tournament, pieces: readonly Piece[]): Promise<Job> {
  return run(paperOf(event, pieces), optionsToUse(event.log.print, flags, flags.event), platformFor(flags));
}

async function write(
  flags: Flags,
  { before, event, lines, job }: Update,
  confirm: () => void,
): Promise<Outcome> {
  const path = logPath(flags);
  const paper = (job?.files ?? []).map((file) => ({ path: join(flags.event, file.name), file }));
  // It is renamed last, so a run that is killed has changed the event only if its paper is there too.
  const log = textFile(path, () => {
    confirm();
    return formatEvent(event.log);
  });
  const guard = {
    force: flags.force ?? false,
    inputs: [...(job?.inputs ?? [])],
    isOurs: (each: string) => each === path,
  };
  const written = await writeFiles(event === before ? paper : [...paper, log], guard);
  const files = written.slice(0, paper.length);
  const removed = staleFiles(flags.event, before, event, job).filter((stale) => attempt(() => rmSync(stale)));
  return {
    files,
    warnings: [...(job?.warnings() ?? []), ...warningsOf(before, event)],
    notices: job?.notices(),
    lines: [
      ...lines,
      ...describeFiles(files, job ? paperNames(job) : []),
      ...removed.map((stale) => `${stale}: removed, as it no longer holds`),
      nextStep(event, flags.event),
    ],
    details: () => detailsOf(event),
  };
}
