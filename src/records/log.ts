// A record is how something began, and every change since. Its state is what those changes add up to, so undo is
// only a shorter list, and a stored change is held to the same rules as a new one.
import type * as z from "zod/mini";
import { refusal } from "../problem/refusal.ts";

/** What is stored. */
interface Log<Start, Change> {
  readonly start: Start;
  /** Oldest first. */
  readonly changes: readonly Change[];
}

/** A log, and the state that it leads to. It is plain data, and is never altered. */
export interface Replayed<Start, Change, State> extends Log<Start, Change> {
  readonly state: State;
}

/** The keys and values of a file, before they are checked. */
export type Stored = Readonly<Record<string, unknown>>;

/** The rules and the format of one kind of record, such as an event. */
export interface RecordKind<Start, Change, State> {
  /** The newest version of its file. */
  readonly version: number;
  /** The file's keys, other than `version` and `changes`. */
  readonly start: z.ZodMiniType<Start>;
  readonly change: z.ZodMiniType<Change>;
  /** How many changes come with the start, such as a first round. They cannot be taken back. */
  readonly openingChanges: number;
  /** Throws a refusal if the start breaks a rule. */
  begin(start: Start): State;
  /** Gives a new state, which shares all that did not change. Throws a refusal if the change breaks a rule. */
  apply(state: State, change: Change): State;
  /** Brings a file of an older version to the newest shape. */
  migrate?(stored: Stored, version: number): Stored;
  /** The oldest version that can hold a record, so that older releases go on reading it. */
  versionFor?(record: Replayed<Start, Change, State>): number;
}

export function replay<Start, Change, State>(
  kind: RecordKind<Start, Change, State>,
  { start, changes }: Log<Start, Change>,
): Replayed<Start, Change, State> {
  const state = changes.reduce((before, change) => kind.apply(before, change), kind.begin(start));
  return { start, changes, state };
}

/** Applies one more change. The earlier ones are not replayed. */
export function append<Start, Change, State>(
  kind: RecordKind<Start, Change, State>,
  { start, changes, state }: Replayed<Start, Change, State>,
  change: Change,
): Replayed<Start, Change, State> {
  return { start, changes: [...changes, change], state: kind.apply(state, change) };
}

/** The change that `undo` would take back, if there is one. */
export function undoable<Start, Change, State>(
  kind: RecordKind<Start, Change, State>,
  { changes }: Log<Start, Change>,
): Change | undefined {
  return changes.length > kind.openingChanges ? changes.at(-1) : undefined;
}

export function undo<Start, Change, State>(
  kind: RecordKind<Start, Change, State>,
  log: Log<Start, Change>,
): Replayed<Start, Change, State> {
  if (undoable(kind, log) === undefined) throw refusal("record.problems.nothing-to-undo", {});
  return replay(kind, { start: log.start, changes: log.changes.slice(0, -1) });
}
