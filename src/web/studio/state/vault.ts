// Large texts, in the browser's database. Its transactions take turns, so a change always starts from the latest text.
import * as z from "zod/mini";
import { fingerprintOf } from "./fingerprint.ts";
import type { Shelf, Texts } from "./shelf.ts";

/** Each call is one transaction, and rejects if the database is blocked or full. */
export interface Database {
  keys(): Promise<string[]>;
  get(key: string): Promise<string | undefined>;
  update(key: string, change: (text: string | undefined) => string): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A text that the database would not take, and the fingerprint of the stored one that it was made from. */
const unkeptSchema = z.object({ text: z.string(), base: z.string() });

/** `rival` is the stored text, if another tab has changed it while this tab's own could not be stored. */
type Change = (text: string | undefined, rival?: string) => string;

interface Listeners {
  onChange(): void;
  /** The other tabs must be told. */
  onStored(key: string): void;
}

/** It is read from a copy in memory. What cannot be stored waits on the tab's shelf, and is tried at each change. */
export class Vault implements Texts {
  private readonly stored = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly database: Database,
    private readonly unkept: Shelf,
    private readonly listeners: Listeners,
  ) {}

  keys(prefix = ""): string[] {
    return [...new Set([...this.stored.keys(), ...this.unkept.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  }

  text(key: string): string | undefined {
    return this.unkept.get(key, unkeptSchema)?.text ?? this.stored.get(key);
  }

  /** Whether its text would outlast the tab. */
  holds(key: string): boolean {
    return this.stored.has(key) && this.unkept.text(key) === undefined;
  }

  /** Whether every text would outlast the tab. */
  get isKept(): boolean {
    return this.waiting === 0 && this.unkept.keys().length === 0;
  }

  /** Reads one text again, or all of them. */
  refresh(key?: string): Promise<void> {
    return this.inTurn(async () => {
      const keys = key ? [key] : new Set([...this.stored.keys(), ...(await this.database.keys())]);
      for (const each of keys) this.note(each, await this.database.get(each));
      // A database that cannot be read has nothing to add to the copy.
    }).catch(() => {});
  }

  /** It shows at once, and is stored soon after. */
  put(key: string, text: string | undefined): void {
    this.note(key, text);
    this.unkept.put(key, undefined);
    if (text !== undefined) void this.update(key, () => text);
    else void this.inTurn(() => this.remove(key));
  }

  /** Rejects only if `change` throws. */
  update(key: string, change: Change): Promise<void> {
    return this.inTurn(async () => {
      const own = this.unkept.get(key, unkeptSchema);
      let latest = this.stored.get(key);
      let next: string | undefined;
      const apply = (stored: string | undefined): string => {
        latest = stored;
        const hasRival = own && own.base !== fingerprintOf(stored ?? "");
        next = change(own?.text ?? stored, hasRival ? stored : undefined);
        return next;
      };
      try {
        await this.database.update(key, apply);
      } catch {
        this.note(key, latest);
        // If it was `change` that threw, it throws again here.
        this.unkept.set(key, { text: next ?? apply(latest), base: fingerprintOf(latest ?? "") });
        return;
      }
      this.note(key, next);
      this.unkept.put(key, undefined);
      this.listeners.onStored(key);
    });
  }

  /** Waits for all that has been asked so far. */
  settled(): Promise<void> {
    return this.inTurn(async () => {});
  }

  private async remove(key: string): Promise<void> {
    // Only a blocked database refuses, and that holds nothing.
    await this.database.remove(key).catch(() => {});
    this.note(key, undefined);
    this.unkept.put(key, undefined);
    this.listeners.onStored(key);
  }

  private note(key: string, text: string | undefined): void {
    if (text === undefined) this.stored.delete(key);
    else if (text !== this.stored.get(key)) this.stored.set(key, text);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.waiting++;
    const done = this.queue.then(work).finally(() => {
      this.waiting--;
      this.listeners.onChange();
    });
    this.queue = done.catch(() => {});
    return done;
  }
}
