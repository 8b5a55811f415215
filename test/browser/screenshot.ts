// Takes the README's picture of the page: npx tsx test/browser/screenshot.ts board.html picture.png
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.ts";

const [html, path] = process.argv.slice(2);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
await page.goto(pathToFileURL(html).href);
for (const name of ["Both", "Start"]) await page.getByRole("button", { name, exact: true }).click();
for (const [index, name] of ["Ana", "Ben"].entries()) await page.getByRole("textbox").nth(index).fill(name);
for (const line of "a1-b1 a1-a2 c2-c3 a2-b2 b1-b2".split(" ")) await page.click(`[data-line="${line}"]`);
await page.screenshot({ path, fullPage: true });
await browser.close();
