// What a class or an event needs of the engine. A record crosses between threads as the text of its file.

import type { Job } from "../../../engine/run.ts";
import { paperOf as classPaper } from "../../../materials/class/paper.ts";
import type { Piece as ClassPiece } from "../../../materials/class/pieces.ts";
import classSetup from "../../../materials/class/start.ts";
import { paperOf as eventPaper, type Publishing } from "../../../materials/event/paper.ts";
import type { Piece as EventPiece } from "../../../materials/event/pieces.ts";
import eventSetup from "../../../materials/event/start.ts";
import type { Material } from "../../../materials/material.ts";
import { printOptionsIn } from "../../../materials/print-options.ts";
import { CLASS_FILE } from "../../../records/class/format.ts";
import {
  type ClassRecord,
  withPrint as classWithPrint,
  formatClass,
  parseClass,
} from "../../../records/class/rules.ts";
import { withPrint as eventWithPrint } from "../../../records/event/changes.ts";
import { type EventRecord, formatEvent, parseEvent } from "../../../records/event/event.ts";
import { EVENT_FILE } from "../../../records/event/format.ts";

/** Which files of which record. */
export interface Paper extends Publishing {
  readonly text: string;
  readonly pieces: readonly (EventPiece | ClassPiece)[];
}

interface RecordWork {
  /** The form that begins one. */
  readonly setup: Material;
  paperOf(paper: Paper): Material;
  /** The record that a job of the setup has begun, with the options that its paper is printed with. */
  begunBy(job: Job, options: Readonly<Record<string, unknown>>): string;
}

export const RECORDS = {
  class: {
    setup: classSetup,
    paperOf: ({ text, pieces }) => classPaper(parseClass(text, CLASS_FILE).state, pieces as ClassPiece[]),
    begunBy: (job, options) =>
      formatClass(classWithPrint(job.details?.().record as ClassRecord, printOptionsIn(options))),
  },
  event: {
    setup: eventSetup,
    paperOf: ({ text, pieces, shortNames }) =>
      eventPaper(parseEvent(text, EVENT_FILE), pieces as EventPiece[], { shortNames }),
    begunBy: (job, options) =>
      formatEvent(eventWithPrint(job.details?.().event as EventRecord, printOptionsIn(options))),
  },
} satisfies Record<string, RecordWork>;

export type RecordName = keyof typeof RECORDS;

export const isRecord = (name: string): name is RecordName => Object.hasOwn(RECORDS, name);
