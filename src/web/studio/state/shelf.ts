// Small values in the browser's storage. Each has a key of its own, so two tabs never write over each other's.
import type * as z from "zod/mini";
import { attempt } from "../../shared/storage.ts";

export type TextStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Texts by key. A removal is undone by putting the earlier ones back. */
export interface Texts {
  keys(prefix?: string): string[];
  text(key: string): string | undefined;
  /** Without a text, it removes the key. */
  put(key: string, text: string | undefined): void;
}

/** A value goes in the first storage that takes it. If all are blocked or full, it stays in memory. */
export class Shelf implements Texts {
  private readonly inMemory = new Map<string, string>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  constructor(
    private readonly prefix: string,
    private readonly storages: readonly TextStorage[],
    private readonly onChange: () => void,
  ) {}

  /** A damaged value counts as none. An unchanged one is the same object each time. */
  get<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    if (this.parsed.get(key)?.text !== text)
      this.parsed.set(key, { text, value: attempt(() => schema.parse(JSON.parse(text))) });
    return this.parsed.get(key)?.value as Value | undefined;
  }

  set(key: string, value: unknown): void {
    this.put(key, JSON.stringify(value));
  }

  keys(prefix = ""): string[] {
    const stored = this.storages
      .flatMap((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""))
      .flatMap((key) => (key.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
    return [...new Set([...stored, ...this.inMemory.keys()])].filter((key) => key.startsWith(prefix)).sort();
  }

  /** A storage that was full still has the older value, so the later ones are asked first. */
  text(key: string): string | undefined {
    const stored = this.storages.map((storage) => storage.getItem(this.prefix + key));
    return this.inMemory.get(key) ?? stored.findLast((text) => text !== null) ?? undefined;
  }

  put(key: string, text: string | undefined): void {
    const name = this.prefix + key;
    const taker = text === undefined ? -1 : this.storages.findIndex((storage) => takes(storage, name, text));
    if (text !== undefined && taker < 0) this.inMemory.set(key, text);
    else {
      this.inMemory.delete(key);
      for (const storage of this.storages.slice(taker + 1)) storage.removeItem(name);
    }
    this.onChange();
  }

  /** Whether a value is where it belongs, and not only in a storage that stands in. */
  isInFirst(key: string): boolean {
    return this.storages[0]?.getItem(this.prefix + key) === this.text(key);
  }

  /** Whether a reload would find every value. */
  get isKept(): boolean {
    return this.inMemory.size === 0;
  }
}

function takes(storage: TextStorage, key: string, text: string): boolean {
  try {
    storage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
