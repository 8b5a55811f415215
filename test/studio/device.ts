// A browser in memory, with as many tabs as a test opens.
import { describeMaterials } from "../../src/web/studio/catalogue.ts";
import { Workspace } from "../../src/web/studio/state/workspace.ts";

export const printables = await describeMaterials();
export const formOf = (name) => printables.find((printable) => printable.name === name);

export class FakeStorage {
  isFull = false;
  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new Error("Full");
    this.items.set(key, text);
  }
}

export class Device {
  tabs = [];
  texts = new Map();
  isFull = false;
  isAskedToPersist = false;
  /** What tabs have announced. The others hear it only at `settle`, so until then they are behind. */
  announced = [];

  constructor(stored = {}) {
    this.localStorage = new FakeStorage(stored);
  }

  database = {
    keys: async () => [...this.texts.keys()],
    get: async (key) => this.texts.get(key),
    remove: async (key) => void this.texts.delete(key),
    update: async (key, change) => {
      const text = change(this.texts.get(key));
      if (this.isFull) throw new Error("Full");
      this.texts.set(key, text);
    },
  };

  async open(sessionStorage = new FakeStorage()) {
    const tab = new Workspace(
      {
        localStorage: this.localStorage,
        sessionStorage,
        database: this.database,
        locales: ["en-GB"],
        announce: (key) => this.announced.push(key),
        askToPersist: () => Object.assign(this, { isAskedToPersist: true }),
      },
      { settings: {}, files: {}, wording: {} },
    );
    this.tabs.push(Object.assign(tab, { sessionStorage }));
    await tab.open();
    return tab;
  }

  async close(tab) {
    await this.settle();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  async reload(tab) {
    await this.close(tab);
    return this.open(tab.sessionStorage);
  }

  async settle() {
    do {
      const keys = this.announced.splice(0);
      for (const tab of this.tabs) for (const key of ["none", ...keys]) await tab.refresh(key);
    } while (this.announced.length > 0);
  }

  /** All that would outlast its tabs. */
  get lasting() {
    return JSON.stringify([...this.localStorage.items, ...this.texts]);
  }
}
