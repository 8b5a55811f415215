// The classes and events that this browser keeps. Each is stored as the text of its file, and every tab shows them all.
import * as z from "zod/mini";
import type { Problem } from "../../../problem/problem.ts";
import { Refusal, refusal } from "../../../problem/refusal.ts";
import { append, type RecordKind, type Replayed, undo, undoable } from "../../../records/log.ts";
import { formatRecord, parseRecord } from "../../../records/text.ts";
import type { Attachments } from "./attachments.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Removals } from "./removals.ts";
import type { Shelf } from "./shelf.ts";
import type { Vault } from "./vault.ts";

export type AnyRecord = Replayed<object, unknown, unknown>;

/** One record, and what the browser knows of it. */
export interface Kept<R> {
  /** Such as "class/3f9a61c2d0". It is also the record's address, and the job that its attachments belong to. */
  readonly id: string;
  /** What its file holds. */
  readonly text: string;
  /** There is none if the text is damaged, or from a newer release. `problems` then says so. */
  readonly record?: R;
  readonly problems: readonly Problem[];
  readonly changedAt: number;
  /** When it was last saved as a file or opened from one. */
  readonly savedAt?: number;
  /** Whether that file is still all of it. */
  readonly isSaved: boolean;
  /** False while the browser's storage is blocked or full, so that it would go with the tab. */
  readonly isStored: boolean;
  /** It waits on the opening page, to be brought back or deleted. */
  readonly isRemoved: boolean;
}

export interface Keeping {
  readonly vault: Vault;
  readonly lasting: Shelf;
  readonly tab: Shelf;
  readonly removals: Removals;
  readonly attachments: Attachments;
  /** Asks the browser not to drop its storage when the page goes unvisited. */
  askToPersist(): void;
}

/** Small values that go with a record and are no part of its file, such as a clock. Every tab shares them. */
export type Notes = Pick<Shelf, "get" | "set" | "keys">;

const savedSchema = z.object({ at: z.number(), fingerprint: z.string() });

/** A change that was taken back, and the fingerprint of the record that it was made to. */
const undoneSchema = z.object({ change: z.unknown(), from: z.string() });
type Undone = z.infer<typeof undoneSchema>;
const MAX_UNDONE = 30;

type Parsed<R> = Pick<Kept<R>, "text" | "record" | "problems"> & { readonly fingerprint: string };

/** The records of one kind. */
export class Records<R extends AnyRecord> {
  private readonly parsed = new Map<string, Parsed<R>>();

  constructor(
    readonly name: string,
    private readonly kind: RecordKind<R["start"], R["changes"][number], R["state"]>,
    private readonly keeping: Keeping,
  ) {}

  get fileName(): string {
    return `${this.name}.json`;
  }

  /** The one that was changed last comes first. */
  all(): Kept<R>[] {
    return this.keeping.vault
      .keys(`${this.name}/`)
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.changedAt - a.changedAt || (a.id < b.id ? -1 : 1));
  }

  find(id: string): Kept<R> | undefined {
    const { vault, lasting } = this.keeping;
    const text = id.startsWith(`${this.name}/`) ? vault.text(id) : undefined;
    if (text === undefined) return undefined;
    const { fingerprint, ...parsed } = this.parse(id, text);
    const saved = lasting.get(`${id}/saved`, savedSchema);
    return {
      ...parsed,
      id,
      changedAt: lasting.get(`${id}/changed`, z.number()) ?? 0,
      savedAt: saved?.at,
      isSaved: saved?.fingerprint === fingerprint,
      isStored: vault.holds(id),
      isRemoved: lasting.get(`${id}/removed`, z.boolean()) ?? false,
    };
  }

  /** Stores a new record, and gives its id. */
  add(record: R): Promise<string> {
    return this.addText(formatRecord(this.kind, record));
  }

  /** Two tabs that add a text under one `tag` make one record of it. */
  async addText(text: string, tag = String(Math.random())): Promise<string> {
    const id = `${this.name}/${fingerprintOf(tag)}`;
    await this.keeping.vault.update(id, (earlier) => earlier ?? text);
    this.keeping.lasting.set(`${id}/changed`, Date.now());
    this.keeping.askToPersist();
    return id;
  }

  /**
   * `change` is given the latest record, whichever tab made it, and may be called twice.
   * The promise rejects with any refusal that it throws, and then nothing has changed.
   */
  async change(id: string, change: (record: R) => R): Promise<void> {
    await this.rewrite(id, change);
    this.keeping.lasting.set(`${id}/changed`, Date.now());
  }

  /** For a step such as Undo, which is meant for the record as it showed. It is refused if that has changed since. */
  changeIfUnchanged({ id, text }: Kept<R>, change: (record: R) => R): Promise<void> {
    return this.change(id, (latest) => {
      if (formatRecord(this.kind, latest) !== formatRecord(this.kind, this.read(id, text)))
        throw refusal("studio.problems.changed", {});
      return change(latest);
    });
  }

  /** The change that Undo would take back. */
  undoable(record: R): R["changes"][number] | undefined {
    return undoable(this.kind, record);
  }

  /** The change is kept aside in this tab, so that it can be made again. */
  async undo(kept: Kept<R>): Promise<void> {
    let undone: Undone | undefined;
    await this.changeIfUnchanged(kept, (record) => {
      const earlier = undo(this.kind, record) as R;
      undone = { change: record.changes.at(-1), from: fingerprintOf(formatRecord(this.kind, earlier)) };
      return earlier;
    });
    this.keeping.tab.set(`${kept.id}/undone`, [...this.undone(kept.id), undone].slice(-MAX_UNDONE));
  }

  /** The change that was undone to leave the record as it is. */
  redoable({ id, text }: Kept<R>): R["changes"][number] | undefined {
    return this.undone(id).findLast(({ from }) => from === this.parse(id, text).fingerprint)?.change;
  }

  redo(kept: Kept<R>): Promise<void> {
    const change = this.redoable(kept);
    return this.changeIfUnchanged(kept, (record) => append(this.kind, record, change) as R);
  }

  /** Opens a file, and gives its id. It brings a record up to date if it only adds to it, and never replaces one. */
  async open(text: string, fileName: string): Promise<string> {
    const opened = parseRecord(this.kind, text, fileName) as R;
    const leadsToIt = (record: R): boolean => sharedChanges(record, opened) === record.changes.length;
    const earlier = this.all().find(({ record, isRemoved }) => record && !isRemoved && leadsToIt(record));
    let hasGrown = false;
    if (earlier) {
      await this.change(earlier.id, (latest) => {
        hasGrown = leadsToIt(latest);
        return hasGrown ? opened : latest;
      });
    }
    const id = earlier && hasGrown ? earlier.id : await this.add(opened);
    this.noteSaved(id, formatRecord(this.kind, opened));
    return id;
  }

  notes(id: string): Notes {
    const [{ lasting }, own] = [this.keeping, `${id}/notes/`];
    return {
      get: (key, schema) => lasting.get(own + key, schema),
      set: (key, value) => lasting.set(own + key, value),
      keys: (prefix = "") => lasting.keys(own + prefix).map((key) => key.slice(own.length)),
    };
  }

  noteSaved(id: string, text: string): void {
    this.keeping.lasting.set(`${id}/saved`, { at: Date.now(), fingerprint: fingerprintOf(text) });
  }

  remove(id: string): void {
    const { removals, lasting } = this.keeping;
    removals.around("studio.removed.record", id, () => lasting.set(`${id}/removed`, true));
  }

  bringBack(id: string): void {
    this.keeping.lasting.put(`${id}/removed`, undefined);
  }

  /** Takes it off the device. */
  erase(id: string): void {
    const { removals, lasting, vault, attachments } = this.keeping;
    removals.around("studio.removed.erased", "", () => {
      vault.put(id, undefined);
      attachments.removeAll(id);
      for (const key of lasting.keys(`${id}/`)) lasting.put(key, undefined);
    });
  }

  /** Tries again to store the records that the database refused. */
  async storeUnkept(): Promise<void> {
    for (const { id } of this.all().filter(({ isStored, record }) => record && !isStored))
      await this.rewrite(id, (record) => record).catch(() => {});
  }

  private undone(id: string): Undone[] {
    return this.keeping.tab.get(`${id}/undone`, z.array(undoneSchema)) ?? [];
  }

  private async rewrite(id: string, change: (record: R) => R): Promise<void> {
    let unmerged: string | undefined;
    await this.keeping.vault.update(id, (text, rival) => {
      if (text === undefined) throw refusal("studio.problems.gone", {});
      const own = this.read(id, text);
      const theirs = rival === undefined ? undefined : this.read(id, rival);
      const merged = theirs && this.merge(theirs, own);
      if (theirs && !merged) unmerged = rival;
      const record = change(merged ?? own);
      const next = formatRecord(this.kind, record);
      this.parsed.set(id, { text: next, record, problems: [], fingerprint: fingerprintOf(next) });
      return next;
    });
    if (unmerged) await this.addText(unmerged, unmerged);
  }

  /** This tab's own changes, after the other tab's. If the rules forbid that, the two become a record each. */
  private merge(theirs: R, own: R): R | undefined {
    try {
      const added = own.changes.slice(Math.max(0, sharedChanges(theirs, own)));
      return added.reduce<R>((record, change) => append(this.kind, record, change) as R, theirs);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private read(id: string, text: string): R {
    const { record, problems } = this.parse(id, text);
    if (!record) throw new Refusal(problems);
    return record;
  }

  /** An unchanged record is replayed once, and is the same object each time. */
  private parse(id: string, text: string): Parsed<R> {
    const known = this.parsed.get(id);
    if (known?.text === text) return known;
    let parsed: Parsed<R> = { text, problems: [], fingerprint: fingerprintOf(text) };
    try {
      parsed = { ...parsed, record: parseRecord(this.kind, text, this.fileName) as R };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      parsed = { ...parsed, problems: error.problems };
    }
    this.parsed.set(id, parsed);
    return parsed;
  }
}

/** How many changes two logs begin with alike, or -1 if they did not even start alike. */
function sharedChanges(a: AnyRecord, b: AnyRecord): number {
  if (!isEqual(a.start, b.start)) return -1;
  const first = a.changes.findIndex((change, index) => !isEqual(change, b.changes[index]));
  return first < 0 ? a.changes.length : first;
}

/** The order of keys differs between a change that was just made and the same one read from a file. */
const isEqual = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

const withSortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
