// Takes over what the studio of 0.2.0 kept. An old key goes only once all that it held is stored anew.
import { RELEASED_KEYS, readEvent, readList, readPreferences } from "../../../migrations/studio-storage.ts";
import { settingKey } from "./forms.ts";
import type { AnyRecord, Records } from "./records.ts";
import type { Shelf, Texts } from "./shelf.ts";

export class Released implements Texts {
  /** The keys of `storage` are the browser's own, with no prefix. */
  constructor(private readonly storage: Shelf) {}

  /** The class list, until it has become a class. */
  get list(): Record<string, string>[] | undefined {
    return readList(this.text(RELEASED_KEYS.list));
  }

  dropList(): void {
    this.put(RELEASED_KEYS.list, undefined);
  }

  takeSettings(lasting: Shelf): void {
    const preferences = readPreferences(this.text(RELEASED_KEYS.preferences));
    if (!preferences) return;
    const { language, paper, settings } = preferences;
    const own = settings.map(({ form, option, value }) => [settingKey(form, option), value] as const);
    const all = [...Object.entries({ language, paper }).filter(([, value]) => value), ...own];
    for (const [key, value] of all) if (lasting.text(key) === undefined) lasting.set(key, value);
    if (all.every(([key]) => lasting.isInFirst(key))) this.put(RELEASED_KEYS.preferences, undefined);
  }

  async takeEvent(events: Records<AnyRecord>): Promise<void> {
    const text = readEvent(this.text(RELEASED_KEYS.event));
    if (text && events.find(await events.addText(text, text))?.isStored)
      this.put(RELEASED_KEYS.event, undefined);
  }

  keys(): string[] {
    return Object.values(RELEASED_KEYS).filter((key) => this.text(key) !== undefined);
  }

  text(key: string): string | undefined {
    return this.storage.text(key);
  }

  put(key: string, text: string | undefined): void {
    this.storage.put(key, text);
  }
}
