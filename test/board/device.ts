// A device with a clock and storage, on which boards are opened in tabs, with no browser.
import { make } from "../../dist/node/index.js";
import { openTab } from "../../src/web/board/state/tab.ts";
import { inProject } from "../support/cli.ts";

export async function setupOf({ templates, ...options } = {}) {
  const { files } = await make("board", { ...options, templates: templates && inProject(templates) });
  return JSON.parse(/id="setup">(.*?)<\/script>/.exec(String(files[0].bytes))[1]);
}

export function createDevice(saved = {}) {
  const device = { now: 1e12, isFull: false, saved: new Map(Object.entries(saved)), tabs: [], post: [] };
  const storageOn = (items, isFull) => ({
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (isFull()) throw new Error("The quota is exceeded");
      items.set(key, value);
    },
  });

  /** A reloaded tab brings its own storage with it. */
  function open(setup, own = new Map()) {
    const tab = { setup, own };
    const browser = {
      now: () => device.now,
      storage: (of) =>
        of === "tab" ? storageOn(own, () => false) : storageOn(device.saved, () => device.isFull),
      tellOthers: (news) => device.post.push({ from: tab, news }),
    };
    device.tabs.push(Object.assign(tab, openTab(setup, browser)));
    return tab;
  }

  function close(tab) {
    device.tabs = device.tabs.filter((other) => other !== tab);
  }

  function reload(tab) {
    close(tab);
    return open(tab.setup, tab.own);
  }

  /** News waits until this is called, as it does for a tab that is busy. */
  function deliver() {
    while (device.post.length > 0) {
      const { from, news } = device.post.shift();
      for (const tab of device.tabs) if (tab !== from && tab.setup === from.setup) tab.hear(news);
    }
  }

  return Object.assign(device, { open, close, reload, deliver });
}
