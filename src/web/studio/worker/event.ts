// The desk's part of a worker.

import type { Job } from "../../../engine/run.ts";
import { paperOf } from "../../../materials/event/paper.ts";
import type { Piece } from "../../../materials/event/pieces.ts";
import setup from "../../../materials/event/start.ts";
import type { Material } from "../../../materials/material.ts";
import { printOptionsIn } from "../../../materials/print-options.ts";
import { withPrint } from "../../../records/event/changes.ts";
import type { EventRecord } from "../../../records/event/event.ts";

/** Which files of which event. */
export interface EventPaper {
  readonly event: EventRecord;
  readonly pieces: readonly Piece[];
}

/** Without an event, it is the settings of a new one. */
export const eventMaterial = (paper?: EventPaper): Material =>
  paper ? paperOf(paper.event, paper.pieces) : setup;

/** The event that a job of those settings has begun. */
export const logOf = (job: Job, options: Readonly<Record<string, unknown>>): EventRecord =>
  withPrint(job.details?.().event as EventRecord, printOptionsIn(options));
