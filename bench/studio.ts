// The studio in Chromium, from file://. Times are taken inside the page, and end when the picture has been drawn.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "puppeteer-core";
import { launchBrowser } from "../scripts/browsers.ts";
import { median } from "./processes.ts";

const ROUNDS = 7;

/** In the page: `drawn()` settles once a picture other than the present one has loaded and been painted. */
const PROBES = `
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.drawn = () => new Promise((done) => document.addEventListener("load", function heard({ target }) {
    if (!target.matches?.(".stage img")) return;
    document.removeEventListener("load", heard, true);
    frame().then(() => done(performance.now()));
  }, true));
  window.firstDrawn = drawn();
  window.until = async (holds) => { while (!holds()) await frame(); return performance.now(); };
  window.button = (name) => [...document.querySelectorAll("button")].find((each) => each.textContent === name);
  window.type = (id, value) => Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input"));
  // The file is timed until it is handed to the browser, and is not saved.
  HTMLAnchorElement.prototype.click = () => { window.handedOver = performance.now(); };
`;

const CHANGE = `(async () => {
  const [start, next] = [performance.now(), drawn()];
  type("option-title", "Club " + Math.random());
  return (await next) - start;
})()`;

const DOWNLOAD = `(async () => {
  window.handedOver = 0;
  const start = performance.now();
  button("Download all").click();
  await until(() => handedOver);
  return handedOver - start;
})()`;

/** The longest wait for a frame in two seconds of work, and then the time from Cancel until the bar has gone. */
const LONG_RUN = `(async () => {
  button("Download all").click();
  let [last, longest] = [performance.now(), 0];
  const end = last + 2000;
  await until(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); return last > end; });
  button("Cancel").click();
  return [longest, (await until(() => !document.querySelector("progress"))) - last];
})()`;

/** Its times, and the file's size in bytes. */
export async function benchStudio(
  file: string,
  roster: string,
): Promise<{ bytes: number; times: { work: string; ms: number; target?: number }[] }> {
  const browser = await launchBrowser();
  async function open(address: string): Promise<Page> {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 1440, height: 900 });
    await page.evaluateOnNewDocument(PROBES);
    await page.goto(`${pathToFileURL(file)}#${address}`);
    return page;
  }
  async function repeat(measure: () => Promise<unknown>): Promise<number> {
    const times: number[] = [];
    while (times.length < ROUNDS) {
      await new Promise((done) => setTimeout(done, 600));
      times.push(Number(await measure()));
    }
    return median(times);
  }

  const opening = await repeat(async () => {
    const page = await open("card");
    return page.evaluate("firstDrawn").finally(() => page.browserContext().close());
  });
  const card = await open("card");
  const changedCard = await repeat(() => card.evaluate(CHANGE));

  const pupils = await open("worksheet/list?seed=1&level=3&paper=a4");
  await (await pupils.$('input[type="file"]'))?.uploadFile(roster);
  await pupils.locator("a.primary").click();
  await pupils.evaluate("firstDrawn");
  const changedClass = await repeat(() => pupils.evaluate(CHANGE));
  const classFiles = await repeat(() => pupils.evaluate(DOWNLOAD));

  const thousand = await open("worksheet?seed=1&level=3&count=1000");
  await thousand.evaluate("firstDrawn");
  const [longestPause, cancel] = (await thousand.evaluate(LONG_RUN)) as number[];
  await browser.close();
  return {
    bytes: statSync(file).size,
    times: [
      { work: "From opening to the first preview", ms: opening, target: 1000 },
      { work: "From a changed setting to the new preview: a card", ms: changedCard, target: 150 },
      { work: "The same for a class of 31", ms: changedClass, target: 150 },
      { work: "A class of 31 at level 3, with its key, as PDFs", ms: classFiles },
      { work: "1,000 worksheets: the page's longest pause", ms: longestPause },
      { work: "1,000 worksheets: Cancel", ms: cancel },
    ],
  };
}
