// The desk's part of a worker.
import type { Job } from "../../../engine/run.ts";
import { type Piece, paperOf } from "../../../materials/event/paper.ts";
import setup, { printOptionsIn } from "../../../materials/event/start.ts";
import type { Material } from "../../../materials/material.ts";
import { replay } from "../../../records/event/event.ts";
import type { Log } from "../../../records/event/log.ts";

/** Which files of which event. */
export interface EventPaper {
  readonly log: Log;
  readonly pieces: readonly Piece[];
}

/** Without an event, it is the settings of a new one. */
export const eventMaterial = (paper?: EventPaper): Material =>
  paper ? paperOf(replay(paper.log), paper.pieces) : setup;

/** The event that a job of those settings has begun. */
export const logOf = (job: Job, options: Readonly<Record<string, unknown>>): Log => ({
  ...(job.details?.().log as Log),
  print: printOptionsIn(options),
});
