// Opens a file in Chromium or Firefox, and holds every test to a page with no error and no request.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, expect, onTestFinished, vi } from "vitest";
import { launchBrowser } from "../../../scripts/browsers.ts";
import { tempFolder } from "../../support/cli.ts";

/** For `describe.each`. */
export const BROWSERS = ["chromium", "firefox"];

export const LAPTOP = { width: 1280, height: 800 };

/** Touch is emulated in Chromium only. */
export const phone = (width = 360, height = 640) => ({ width, height, hasTouch: true, isMobile: true });

const PATIENCE = { timeout: 120_000 };

/** Each browser starts when a test file first needs it. */
const running = {};
afterAll(() => Promise.all(Object.values(running).map(async (browser) => (await browser).close())), 60_000);

/** A page with storage of its own, for one test. `prepare` is given each tab before the file opens in it. */
export async function openPage(
  file,
  { browser = "chromium", viewport = LAPTOP, prepare = (_page) => {} } = {},
) {
  running[browser] ??= launchBrowser(browser);
  const downloadPath = tempFolder();
  const downloadBehavior = { policy: "allow", downloadPath };
  const context = await (await running[browser]).createBrowserContext({ downloadBehavior });
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  async function openTab(address = file) {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
      if (!isOwn) faults.push(request.url());
    });
    page.setDefaultTimeout(120_000);
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(noteOfferedSize);
    await prepare(page);
    const tab = {
      ...controlsOf(page),
      download: (selector) => download(page, selector, downloadPath),
      downloads: () => readdirSync(downloadPath),
      openTab,
    };
    await tab.visit(address);
    return tab;
  }
  return openTab();
}

/** What a person can do on a page. Controls are found by the name and role that a screen reader gives them. */
function controlsOf(page) {
  const named = (name, role) => `::-p-aria([name="${name}"][role="${role}"])`;
  const find = (name, role = "button") => page.waitForSelector(named(name, role));
  const texts = async (selector) => {
    // biome-ignore lint/performance/useDomNodeTextContent: a person reads only what is shown
    const shown = await page.$$eval(selector, (all) => all.map((it) => it.innerText ?? it.textContent));
    return shown.map((text) => text.replace(/\s+/g, " ").trim());
  };
  async function pointOf(name, role) {
    const control = await find(name, role);
    await control.scrollIntoView();
    return control.clickablePoint();
  }
  let lastDoubleTap = 0;
  return {
    page,
    find,
    texts,
    text: async (selector) => (await texts(selector)).join(" "),
    count: (selector) => page.$$eval(selector, (all) => all.length),
    has: async (name, role = "button") => (await page.$(named(name, role))) !== null,
    visit: (file) => page.goto(file.startsWith("file:") ? file : pathToFileURL(file).href),
    async press(...names) {
      for (const name of names) await (await find(name)).click();
    },
    /** On a named control, or at a point. The taps carry their own times, so that a slow machine cannot part them. */
    async doubleTap(target, role = "button") {
      const { x, y } = typeof target === "string" ? await pointOf(target, role) : target;
      const touch = await page.createCDPSession();
      const start = Math.max(Date.now() / 1000, lastDoubleTap + 1);
      lastDoubleTap = start;
      const send = (type, touchPoints, delay) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + delay });
      // A touch that waited for its answer before it ended could become a long press.
      for (const delay of [0, 0.15])
        await Promise.all([send("touchStart", [{ x, y }], delay), send("touchEnd", [], delay + 0.05)]);
    },
    async fill(name, text) {
      const field = await find(name, "textbox");
      await field.evaluate((it) => it.select());
      await field.type(text);
    },
    choose: async (name, value) => (await find(name, "combobox")).select(value),
    /** What axe objects to. */
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
  };
}

/** Runs in the page. Whichever way a link is clicked, it notes the size of the file that the link offers. */
function noteOfferedSize() {
  const sizes = new Map();
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    sizes.set(address, blob.size);
    return address;
  };
  const note = ({ href, download }) => {
    if (download) globalThis.offeredSize = sizes.get(href) ?? atob(href.split(",")[1]).length;
  };
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    note(this);
    click.call(this);
  };
  addEventListener("click", ({ target }) => note(target));
}

/** Clicks an element, and gives the name and bytes of the file that the browser saves. */
async function download(page, selector, folder) {
  const before = readdirSync(folder);
  await page.evaluate("globalThis.offeredSize = 0");
  await page.click(selector);
  const size = await vi.waitUntil(() => page.evaluate("offeredSize"), PATIENCE);
  // A browser makes, fills and renames several files on the way. Only the size tells when the last is whole.
  return vi.waitFor(() => {
    const added = readdirSync(folder).filter((name) => !before.includes(name));
    expect(added).toEqual([expect.not.stringMatching(/\.(crdownload|part)$|^\./)]);
    const bytes = readFileSync(join(folder, added[0]));
    expect(bytes.length).toBe(size);
    // Chromium would write a later file of this name over it, which would not show as added.
    rmSync(join(folder, added[0]));
    return { name: added[0], bytes };
  }, PATIENCE);
}
