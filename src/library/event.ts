// An event for a program that keeps the text of event.json itself.
import * as z from "zod/mini";
import { run } from "../engine/run.ts";
import { paperOf } from "../materials/event/paper.ts";
import { NAMED_PIECES, type Piece } from "../materials/event/pieces.ts";
import setup from "../materials/event/start.ts";
import type { sharedOptions } from "../materials/material.ts";
import { withoutFiles } from "../materials/print-options.ts";
import { nodePlatform } from "../node/platform.ts";
import { parseName } from "../options/names.ts";
import type { Problem } from "../problem/problem.ts";
import { warningText } from "../problem/terminal.ts";
import * as changes from "../records/event/changes.ts";
import { type EventRecord, formatEvent, parseEvent } from "../records/event/event.ts";
import { EVENT_FILE } from "../records/event/format.ts";
import { type EventSummary, summaryOf } from "../records/event/summary.ts";
import { warningsAfter } from "../records/event/warnings.ts";
import { checkObject, checkValue } from "./arguments.ts";
import { makePaper, type Paperwork } from "./make.ts";

export type EventOptions = z.input<z.ZodMiniObject<typeof setup.options>>;
type PaperOptions = z.input<z.ZodMiniObject<typeof sharedOptions>> & { shortNames?: boolean };

export type EventResult = changes.GivenResult;

/** It is never altered. Each change gives a new one, or throws a DotboxError. */
export interface OpenEvent {
  /** What to store as event.json. */
  readonly text: string;
  /** What `dotbox event … --json` prints. */
  readonly state: EventSummary;
  /** Of the change that led to it. */
  readonly warnings: readonly string[];
  checkIn(away: readonly string[]): OpenEvent;
  result(results: readonly EventResult[], round?: number): OpenEvent;
  clear(table: number, round?: number): OpenEvent;
  absent(name: string, round?: number): OpenEvent;
  present(name: string, round?: number): OpenEvent;
  swap(name: string, other: string): OpenEvent;
  seat(): OpenEvent;
  join(name: string, groups?: { section?: string; team?: string }): OpenEvent;
  leave(name: string): OpenEvent;
  rename(name: string, to: string): OpenEvent;
  rounds(rounds: number): OpenEvent;
  next(): OpenEvent;
  final(top: 2 | 4 | 8): OpenEvent;
  playOff(): OpenEvent;
  finish(): OpenEvent;
  undo(): OpenEvent;
  /** A round's paper by its number, or other paper by its name. The options override the event's own. */
  paper(pieces: readonly Piece[], options?: PaperOptions): Promise<Paperwork>;
}

export function openEvent(text: string): OpenEvent {
  return opened(
    parseEvent(checkValue(z.string(), text, "openEvent", "the text of an event.json"), EVENT_FILE),
  );
}

/** A new event, with its first round paired. */
export async function startEvent(options: EventOptions): Promise<OpenEvent> {
  const given = checkObject(options, "startEvent");
  const job = await run(setup, given, nodePlatform());
  return opened(changes.withPrint(job.details?.().event as EventRecord, withoutFiles(given)), job.warnings());
}

const nameFrom = (value: unknown): string =>
  parseName(checkValue(z.string(), value, "An event", "a name as text"));

const numberFrom = (value: unknown): number => checkValue(z.int(), value, "An event", "a whole number");

const resultsSchema = z.array(
  z.strictObject({
    table: z.int(),
    boxes: z.union([z.int(), z.tuple([z.int(), z.int()])]),
    unfinished: z.optional(z.boolean()),
    winner: z.optional(z.string()),
  }),
);

const piecesSchema = z.array(z.union([z.int(), z.enum(NAMED_PIECES)])).check(z.minLength(1));

function opened(event: EventRecord, warnings: readonly Problem[] = []): OpenEvent {
  const { state } = event;
  const roundFrom = (value: unknown = state.rounds.length): number => numberFrom(value);
  const after = (changed: EventRecord): OpenEvent =>
    opened(changed, warningsAfter(state, changed.state, changed.changes[changed.changes.length - 1]));
  return {
    get text() {
      return formatEvent(event);
    },
    get state() {
      return structuredClone(summaryOf(state));
    },
    warnings: warnings.map(warningText),
    checkIn: (away) =>
      after(
        changes.checkIn(
          event,
          checkValue(z.array(z.string()), away, "checkIn", "a list of names").map(nameFrom),
        ),
      ),
    result(given, round) {
      const results = checkValue(resultsSchema, given, "result", "a list of { table, boxes }");
      return after(changes.enter(event, results, roundFrom(round)));
    },
    clear: (table, round) => after(changes.clear(event, numberFrom(table), roundFrom(round))),
    absent: (name, round) => after(changes.absent(event, nameFrom(name), roundFrom(round))),
    present: (name, round) => after(changes.present(event, nameFrom(name), roundFrom(round))),
    swap: (name, other) => after(changes.swap(event, nameFrom(name), nameFrom(other))),
    seat: () => after(changes.seat(event)),
    join(name, groups = {}) {
      const { section, team } = checkObject(groups, "join");
      const entry = { name: nameFrom(name), section: nameFrom(section ?? ""), team: nameFrom(team ?? "") };
      return after(changes.join(event, entry));
    },
    leave: (name) => after(changes.leave(event, nameFrom(name))),
    rename: (name, to) => after(changes.rename(event, nameFrom(name), nameFrom(to))),
    rounds: (rounds) => after(changes.setRounds(event, numberFrom(rounds))),
    next: () => after(changes.next(event)),
    final: (top) => after(changes.final(event, top)),
    playOff: () => after(changes.playOff(event)),
    finish: () => after(changes.finish(event)),
    undo: () => opened(changes.undo(event)),
    async paper(given, options = {}) {
      const pieces = checkValue(
        piecesSchema,
        given,
        "paper",
        `a list of rounds' numbers, or of ${NAMED_PIECES.join(", ")}`,
      );
      const { shortNames, ...own } = checkObject(options, "paper");
      const material = paperOf(event, pieces, { shortNames: Boolean(shortNames) });
      return makePaper(material, { ...withoutFiles(event.start.print), ...own });
    },
  };
}
