// The event that this browser holds. Every window shares it, and hears of the others' changes.
import { EVENT, type EventRecord, formatEvent, parseEvent } from "../../../records/event/event.ts";
import { EVENT_FILE } from "../../../records/event/format.ts";
import { append } from "../../../records/log.ts";
import { attempt, createStore, type Store, text } from "../../shared/storage.ts";

/** Storage has no lock. Two windows that write within about this long may each miss what the other wrote. */
const CROSSING_MILLISECONDS = 2000;

/** The text of an event.json. It is made afresh each time, since a store loads only what it has not seen. */
const store = (): Store<string> =>
  createStore("dotbox-event", { version: 1, write: (file) => ({ file }), read: ({ file }) => text(file) });

let current: EventRecord | undefined;
/** What storage held when this window last looked. */
let stored: string | undefined;
/** This window's latest changes, as JSON. */
let recent: { change: string; at: number }[] = [];
let listener = (_: EventRecord | undefined): void => {};

const changesOf = (event?: EventRecord): string[] => event?.changes.map((each) => JSON.stringify(each)) ?? [];

function save(): void {
  if (current) store().save(formatEvent(current));
  else store().clear();
  stored = store().load();
}

/** False if storage is blocked or full, so that closing the page would lose the event. */
export const isEventKept = (): boolean => !current || stored === formatEvent(current);

/** The event as it is now, whichever window changed it last. */
export function latestEvent(): EventRecord | undefined {
  const file = store().load();
  if (file === stored) return current;
  const mine = changesOf(current);
  stored = file;
  current = attempt(() => parseEvent(text(file), EVENT_FILE));
  restoreCrossed(mine);
  listener(current);
  return current;
}

/** Makes again those of this window's recent changes that another window has written over. */
function restoreCrossed(mine: readonly string[]): void {
  const theirs = changesOf(current);
  // A log that is only shorter has had a change undone. One that has others in place of ours has crossed with it.
  const isUndone = theirs.every((change, index) => change === mine[index]);
  recent = isUndone ? [] : recent.filter(({ at }) => Date.now() - at < CROSSING_MILLISECONDS);
  for (const { change } of recent.filter(({ change }) => !theirs.includes(change))) {
    // One that has become impossible, such as a second pairing of the same round, is let go.
    const event = current as EventRecord;
    current = attempt(() => append(EVENT, event, JSON.parse(change))) ?? current;
    save();
  }
}

export function replaceEvent(event: EventRecord | undefined): void {
  // A damaged event was read as none, and is still there to be cleared.
  if (event === current && (event || stored === undefined)) return;
  [current, recent] = [event, []];
  save();
}

export function changeEvent(change: (event: EventRecord) => EventRecord): void {
  const before = latestEvent();
  if (!before) return;
  current = change(before);
  const added = changesOf(current).slice(before.changes.length);
  recent = added.length > 0 ? [...recent, ...added.map((each) => ({ change: each, at: Date.now() }))] : [];
  save();
  listener(current);
}

export function followEvent(onChange: typeof listener): void {
  listener = onChange;
  addEventListener("storage", latestEvent);
  listener(latestEvent());
}
