// All that the studio keeps, as one tab sees it. docs/studio.md gives the rules that it holds to.

import * as z from "zod/mini";
import type { PackedHouseStyle } from "../../../materials/studio/house-style.ts";
import { CLASS, type ClassRecord } from "../../../records/class/rules.ts";
import { EVENT, type EventRecord } from "../../../records/event/event.ts";
import { Attachments } from "./attachments.ts";
import { Forms } from "./forms.ts";
import { Lists } from "./lists.ts";
import { Preferences } from "./preferences.ts";
import { type AnyRecord, Records } from "./records.ts";
import { Released } from "./released.ts";
import { Removals } from "./removals.ts";
import { Shelf, type TextStorage } from "./shelf.ts";
import { type Database, Vault } from "./vault.ts";

/** All that the workspace takes from a browser. A storage that is blocked is left out. */
export interface Browser {
  readonly localStorage?: TextStorage;
  readonly sessionStorage?: TextStorage;
  readonly database: Database;
  readonly locales: readonly string[];
  /** Tells the other tabs that the database has changed at this key. */
  announce(key: string): void;
  askToPersist(): void;
}

export class Workspace {
  readonly preferences: Preferences;
  readonly forms: Forms;
  readonly lists: Lists;
  readonly attachments: Attachments;
  readonly classes: Records<ClassRecord>;
  readonly events: Records<EventRecord>;
  readonly removals: Removals;
  readonly released: Released;
  /** It is called after every change, here or in another tab. */
  onChange = (): void => {};

  /** Shared by every tab, and from one visit to the next. */
  private readonly lasting: Shelf;
  /** This tab's own. It outlasts a reload. */
  private readonly tab: Shelf;
  private readonly removed: Shelf;
  private readonly vault: Vault;

  constructor(browser: Browser, houseStyle: PackedHouseStyle) {
    const { localStorage, sessionStorage, database, locales, announce, askToPersist } = browser;
    const onChange = (): void => this.onChange();
    const shelf = (prefix: string, ...storages: (TextStorage | undefined)[]): Shelf =>
      new Shelf(
        prefix,
        storages.flatMap((storage) => storage ?? []),
        onChange,
      );

    const lasting = shelf("dotbox/", localStorage, sessionStorage);
    const tab = shelf("dotbox-tab/", sessionStorage);
    const removed = shelf("dotbox-removed/", sessionStorage);
    const vault = new Vault(database, shelf("dotbox-unkept/", sessionStorage), {
      onChange,
      onStored: announce,
    });
    this.released = new Released(shelf("", localStorage));
    const removals = new Removals(removed, { lasting, tab, vault, released: this.released }, onChange);
    const preferences = new Preferences(lasting, locales, houseStyle);
    const lists = new Lists(tab, removals);
    const attachments = new Attachments(vault, houseStyle.files);
    const keeping = { vault, lasting, tab, removals, attachments, askToPersist };

    this.lasting = lasting;
    this.tab = tab;
    this.removed = removed;
    this.vault = vault;
    this.removals = removals;
    this.preferences = preferences;
    this.lists = lists;
    this.attachments = attachments;
    this.forms = new Forms({ lasting, tab, preferences, lists, removals, houseStyle: houseStyle.settings });
    this.classes = new Records("class", CLASS, keeping);
    this.events = new Records("event", EVENT, keeping);
  }

  /** The records of every kind. */
  get records(): Records<AnyRecord>[] {
    return [this.classes, this.events];
  }

  /** Reads the database, and takes over what earlier releases stored. */
  async open(): Promise<void> {
    await this.refresh();
    this.released.takeSettings(this.lasting);
    await this.released.takeEvent(this.events);
  }

  /** Catches up with the other tabs: at one key of the database, or at all of them. */
  async refresh(key?: string): Promise<void> {
    await this.vault.refresh(key);
    for (const records of this.records) await records.storeUnkept();
  }

  /** What is in a box, and has not yet been entered. */
  draft(key: string): string | undefined {
    return this.tab.get(`drafts/${key}`, z.string());
  }

  setDraft(key: string, text: string | undefined): void {
    this.tab.set(`drafts/${key}`, text);
  }

  forgetEverything(): void {
    this.removals.around("studio.removed.everything", "", () => {
      for (const store of [this.lasting, this.tab, this.vault, this.released])
        for (const key of store.keys()) store.put(key, undefined);
    });
  }

  /** Whether closing the tab now could lose a record, or a reload anything at all. */
  get isAtRisk(): boolean {
    return ![this.lasting, this.tab, this.removed, this.vault].every(({ isKept }) => isKept);
  }
}
