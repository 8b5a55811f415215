// Joins a workspace to the real browser.
import { createStore, del, get, keys, update } from "idb-keyval";
import type { PackedHouseStyle } from "../../materials/studio/house-style.ts";
import { attempt } from "../shared/storage.ts";
import type { Database } from "./state/vault.ts";
import { Workspace } from "./state/workspace.ts";

const store = createStore("dotbox", "texts");

// They are async so that a blocked database, which throws at once, rejects like any other fault.
const database: Database = {
  keys: async () => keys<string>(store),
  get: async (key) => get(key, store),
  update: async (key, change) => update(key, change, store),
  remove: async (key) => del(key, store),
};

export async function openWorkspace(houseStyle: PackedHouseStyle): Promise<Workspace> {
  const otherTabs = attempt(() => new BroadcastChannel("dotbox"));
  const workspace = new Workspace(
    {
      localStorage: attempt(() => window.localStorage),
      sessionStorage: attempt(() => window.sessionStorage),
      database,
      locales: navigator.languages,
      announce: (key) => otherTabs?.postMessage(key),
      // A page that is served over plain HTTP has no `storage`.
      askToPersist: () => void navigator.storage?.persist().catch(() => {}),
    },
    houseStyle,
  );
  otherTabs?.addEventListener("message", ({ data: key }) => void workspace.refresh(key));
  addEventListener("storage", () => workspace.onChange());
  // A tab that was put to sleep has heard nothing.
  document.addEventListener("visibilitychange", () => void (document.hidden || workspace.refresh()));
  await workspace.open();
  return workspace;
}
