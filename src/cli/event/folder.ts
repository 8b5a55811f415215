// An event's folder. A command writes event.json and the paper together, or not at all.
import { accessSync, constants, rmSync } from "node:fs";
import { join } from "node:path";
import { type Job, paperNames, run } from "../../engine/run.ts";
import { type Publishing, paperOf } from "../../materials/event/paper.ts";
import { type Piece, piecesToRemake } from "../../materials/event/pieces.ts";
import { attempt, orUndefined } from "../../node/attempt.ts";
import { type RecordFile, withRecord } from "../../node/record-file.ts";
import { textFile, type Written, writeFiles } from "../../node/write.ts";
import { type Problem, problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { type EventRecord, formatEvent, parseEvent } from "../../records/event/event.ts";
import { EVENT_FILE } from "../../records/event/format.ts";
import { summaryOf } from "../../records/event/summary.ts";
import type { WritingFlags } from "../flags.ts";
import { optionsToUse } from "../kept-options.ts";
import { describeFiles, type Outcome, report } from "../outcome.ts";
import { platformFor } from "../platform.ts";
import { describeStart } from "./messages.ts";
import { nextSteps } from "./next-steps.ts";
import { checkReplaceable, PAPER_RECORD, readOwnPaper, review } from "./own-paper.ts";

export interface Flags extends WritingFlags, Readonly<Record<string, unknown>> {
  readonly event: string;
  readonly systemFonts: boolean;
}

/** What a command makes of an event. */
export interface Step extends Publishing {
  readonly event: EventRecord;
  readonly lines: readonly string[];
  readonly warnings?: readonly Problem[];
  /** Without these, the paper is whatever the change has outdated. */
  readonly pieces?: readonly Piece[];
  /** It is there to be read, so it does without its paper in a folder that cannot be written. */
  readonly isView?: boolean;
}

/** All that one command writes. */
interface Update extends Step {
  /** The event that the folder held. */
  readonly before?: EventRecord;
  readonly isNew?: boolean;
  readonly job?: Job;
}

export const eventPath = ({ event }: Flags): string => join(event, EVENT_FILE);

export async function writeStart(flags: Flags, event: EventRecord, job: Job): Promise<void> {
  const path = eventPath(flags);
  const outcome = await withRecord(path, (file) => {
    const { text } = file;
    if (text !== undefined && !flags.force) throw refusal("event.problems.exists", { path: quote(path) });
    const before = orUndefined(() => parseEvent(text ?? "", path));
    return write(flags, file, { event, before, isNew: true, job, lines: describeStart(event.state) });
  });
  await report(flags, outcome);
}

export async function runStep(flags: Flags, stepOf: (event: EventRecord) => Step): Promise<void> {
  const path = eventPath(flags);
  const folder = quote(flags.event);
  const outcome = await withRecord(path, async (file): Promise<Outcome> => {
    if (file.text === undefined) throw refusal("event.problems.missing", { folder });
    const before = parseEvent(file.text, path);
    const step = stepOf(before);
    const { event, lines, warnings = [], pieces = piecesToRemake(before.state, event.state) } = step;
    if (step.isView && !attempt(() => accessSync(flags.event, constants.W_OK))) {
      const notices = [problem("event.problems.read-only", { folder })];
      return { files: [], notices, lines, details: () => summaryOf(event.state) };
    }
    if (pieces.length === 0) return write(flags, file, { ...step, before });
    const options = optionsToUse(event.start.print, flags, path);
    const job = await run(paperOf(event, pieces, step), options, platformFor(flags), {
      warningsFor: () => warnings,
    });
    return write(flags, file, { ...step, before, job });
  });
  await report(flags, outcome);
}

async function write(flags: Flags, { inTurn }: RecordFile, update: Update): Promise<Outcome> {
  const { event, before, job, lines, warnings = [], isNew = false } = update;
  const { event: folder, force = false } = flags;
  const paper = (job?.files ?? []).map((file) => ({ path: join(folder, file.name), file }));

  const { files, removed, edited } = await inTurn(async (record) => {
    const own = readOwnPaper(folder, before?.state);
    const written: Written[] = [];
    const reviewed = () =>
      review(folder, own, written.slice(0, paper.length), { tournament: event.state, isNew });
    const paperRecord = textFile(join(folder, PAPER_RECORD), () => {
      if (!force) for (const file of written) checkReplaceable(own, file);
      return `${JSON.stringify(reviewed().paper, null, 2)}\n`;
    });
    const all = [...paper, paperRecord, ...(event === before ? [] : [record(formatEvent(event))])];
    const guard = { force, inputs: [...(job?.inputs ?? [])], isOurs: () => true };
    await writeFiles(all, guard, (file) => written.push(file));
    const { outdated, edited } = reviewed();
    const removed = outdated.filter((path) => attempt(() => rmSync(path)));
    return { files: written.slice(0, paper.length), removed, edited };
  });

  return {
    files,
    warnings: [
      ...(job?.warnings() ?? warnings),
      ...edited.map((path) => problem("event.problems.outdated", { path: quote(path) })),
    ],
    notices: job?.notices(),
    lines: [
      ...lines,
      ...describeFiles(files, job ? paperNames(job) : []),
      ...removed.map((path) => `${path}: removed, as it no longer holds`),
      ...nextSteps(event.state, folder),
    ],
    details: () => summaryOf(event.state),
  };
}
