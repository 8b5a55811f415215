// Opens the file that `dotbox studio` writes.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect } from "vitest";
import { succeed, tempFolder } from "../../support/cli.ts";
import { fontsLoaded } from "../fonts.ts";
import { openPage } from "../support/browser.ts";

const folder = mkdtempSync(join(tmpdir(), "dotbox-studio-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const STUDIO = succeed("studio", { cwd: folder }).path("studio.html");

export function fileWith(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

export async function openStudio(
  address = "",
  { file = STUDIO, locale = "en-GB", prepare = (_page) => {}, ...settings } = {},
) {
  const tab = await openPage(`${pathToFileURL(file)}#${address}`, {
    ...settings,
    async prepare(page) {
      await page.evaluateOnNewDocument((code) => {
        Object.defineProperties(navigator, { language: { value: code }, languages: { value: [code] } });
      }, locale);
      await prepare(page);
    },
  });
  return onStudio(tab);
}

export async function onStudio(tab) {
  const { page } = tab;
  const opened = async () => {
    await page.waitForSelector("main, body > div > .message");
    await fontsLoaded(page);
  };
  await opened();
  const settled = () => page.waitForSelector('.pages[aria-busy="false"]');

  /** The screen changes some time after the address does, and until then the old one could be read or pressed. */
  async function navigate(action) {
    await page.evaluate(() => {
      window.hasArrived = false;
      addEventListener("hashchange", () => Object.assign(window, { hasArrived: true }), { once: true });
    });
    await action();
    await expect.poll(() => page.evaluate("hasArrived")).toBe(true);
  }

  /** At the foot of the screen, it could lie under the bar of buttons. */
  async function click(selector) {
    await (await page.waitForSelector(selector)).evaluate((it) => it.scrollIntoView({ block: "center" }));
    await page.locator(selector).click();
  }

  return {
    ...tab,
    settled,
    address: () => page.evaluate(() => location.hash.slice(1)),
    go: (hash) => navigate(() => page.evaluate((to) => void Object.assign(location, { hash: to }), hash)),
    follow: (name) => navigate(() => click(`a::-p-text(${name})`)),
    back: () => navigate(() => page.evaluate(() => history.back())),
    /** Closes the tab, and opens another at an address. */
    async reopen(address = "") {
      const next = await this.another(address);
      await page.close();
      return next;
    },
    another: async (address = "") => onStudio(await tab.openTab(`${page.url().split("#")[0]}#${address}`)),
    /** All that would outlast the tab, as text. */
    lasting: () => page.evaluate(readLasting),
    async typeNames(names) {
      await this.follow("Add names");
      await tab.fill("Or paste or type, one name on each line", names);
      await tab.press("Read these names");
      await page.waitForSelector(".people");
    },
    paste: async (name, text) =>
      (await tab.find(name, "textbox")).evaluate((box, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, text),
    /** A button that may lie under the bar at the foot of the screen. */
    async tap(name) {
      const button = await tab.find(name);
      await button.evaluate((it) => it.scrollIntoView({ block: "center" }));
      await button.click();
    },
    tick: async (name) => (await tab.find(name, "checkbox")).click(),
    /** Says whether the page asked before it let itself be left. */
    async reload() {
      let hasAsked = false;
      const accept = (dialog) => {
        hasAsked = true;
        return dialog.accept();
      };
      page.on("dialog", accept);
      await page.reload();
      page.off("dialog", accept);
      await opened();
      return hasAsked;
    },
    open: (summary) => click(`summary::-p-text(${summary})`),
    value: (option) => page.$eval(`#option-${option}`, (input) => input.value),
    cells: (column) =>
      page.$$eval(`[data-column="${column}"] input`, (all) => all.map(({ value }) => value).join()),
    fault: (option) => tab.text(`#option-${option}-notes .fault`),
    command: () => page.$eval(".command code", (code) => code.textContent),
    async save(name = "Download") {
      await (await tab.find(name)).evaluate((it) => it.scrollIntoView({ block: "center" }));
      return tab.download(`::-p-aria([name="${name}"][role="button"])`);
    },
    upload: async (selector, path, accepted = "") =>
      (
        await page.waitForSelector(`${selector} input[type="file"]${accepted && `[accept^="${accepted}"]`}`)
      ).uploadFile(path),
    /** The words on the page that shows. A fetch is forbidden, so each SVG is noted as it is made. */
    previewText: () =>
      page.evaluate(
        async () => (await globalThis.blobs.get(document.querySelector(".stage img")?.src)?.text()) ?? "",
      ),
    async expectSettled() {
      await settled();
      expect(await tab.texts(".fault")).toEqual([]);
    },
  };
}

/** Runs in the page. */
async function readLasting() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("dotbox"));
  const texts = await done(database.transaction("texts").objectStore("texts").getAll());
  return [...Object.values(localStorage), ...texts].join();
}

export const notingBlobs = (page) =>
  page.evaluateOnNewDocument(() => {
    const create = URL.createObjectURL;
    globalThis.blobs = new Map();
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      globalThis.blobs.set(address, blob);
      return address;
    };
  });
