// Whatever throws work away can be undone, for as long as the tab is open.
import * as z from "zod/mini";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Shelf, Texts } from "./shelf.ts";

const MAX_REMOVALS = 30;

const removalSchema = z.object({
  /** The message that says what happened. */
  what: z.custom<MessageKey>(),
  /** The form or record that it happened to, or "" for the studio as a whole. */
  job: z.string(),
  at: z.number(),
  /** Each text that it changed, with the fingerprint of the one that took its place. */
  lost: z.array(
    z.object({ store: z.string(), key: z.string(), before: z.optional(z.string()), after: z.string() }),
  ),
});

export interface Removal extends z.infer<typeof removalSchema> {
  readonly id: string;
}

export class Removals {
  /** The one that the page is offering to undo. */
  latest?: Removal;
  /** A removal within another is part of it. */
  private isNoting = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly stores: Readonly<Record<string, Texts>>,
    private readonly onChange: () => void,
  ) {}

  /** Newest first. */
  of(job: string): Removal[] {
    return this.shelf
      .keys()
      .flatMap((id) => {
        const removal = this.shelf.get(id, removalSchema);
        return removal?.job === job ? { ...removal, id } : [];
      })
      .reverse();
  }

  /** Does something, and notes all that it changed. If that is nothing, as on a second tap, the last offer stands. */
  around(what: MessageKey, job: string, action: () => void): void {
    if (this.isNoting) {
      action();
      return;
    }
    const earlier = new Map(
      this.places().map((place) => [place.name, { ...place, before: this.textAt(place) }]),
    );
    this.isNoting = true;
    try {
      action();
    } finally {
      this.isNoting = false;
    }
    const added = this.places().filter(({ name }) => !earlier.has(name));
    const lost = [...earlier.values(), ...added.map((place) => ({ ...place, before: undefined }))]
      .filter((place) => place.before !== this.textAt(place))
      .map(({ store, key, before }) => ({ store, key, before, after: this.fingerprintAt({ store, key }) }));
    if (lost.length === 0) return;

    const ids = this.shelf.keys();
    const id = String(Number(ids.at(-1) ?? 0) + 1).padStart(9, "0");
    for (const old of ids.slice(0, -MAX_REMOVALS)) this.shelf.put(old, undefined);
    const removal = { what, job, at: Date.now(), lost };
    this.latest = { ...removal, id };
    this.shelf.set(id, removal);
  }

  /** The removal can still be undone, from its own screen. */
  withdrawOffer(): void {
    this.latest = undefined;
    this.onChange();
  }

  /** If newer work is in the way, that becomes a removal in its turn. */
  undo({ id, job, lost }: Removal): void {
    if (this.shelf.text(id) === undefined) return;
    const putBack = (): void => {
      for (const { store, key, before } of lost) this.stores[store].put(key, before);
    };
    this.latest = undefined;
    if (lost.every((place) => place.after === this.fingerprintAt(place))) putBack();
    else this.around("studio.removed.displaced", job, putBack);
    this.shelf.put(id, undefined);
  }

  private places(): (Place & { name: string })[] {
    return Object.entries(this.stores).flatMap(([store, texts]) =>
      texts.keys().map((key) => ({ store, key, name: `${store} ${key}` })),
    );
  }

  private textAt({ store, key }: Place): string | undefined {
    return this.stores[store].text(key);
  }

  private fingerprintAt(place: Place): string {
    return fingerprintOf(this.textAt(place) ?? "");
  }
}

interface Place {
  readonly store: string;
  readonly key: string;
}
