import { expect, test } from "vitest";
import { begin } from "../../event/events.ts";
import { deskWith, shows, typeAt } from "./desk-page.ts";

const PROJECTOR = { width: 1920, height: 1080 };

/** The names on the page, with the smallest type among them, and whether any is cut or off the screen. */
const namesOn = ({ page }) =>
  page.$$eval(".area bdi", (all) => ({
    names: all.map((name) => name.textContent),
    size: Math.min(...all.map((name) => Number.parseFloat(getComputedStyle(name).fontSize))),
    isCut: all.some(
      (name) => name.scrollWidth > name.clientWidth || name.getBoundingClientRect().bottom > innerHeight,
    ),
    bottom: Math.max(...all.map((name) => name.getBoundingClientRect().bottom)),
  }));

test("the wall turns its own pages, so that each of 200 names is at least 32 px", async () => {
  const players = Array.from({ length: 200 }, (_, index) => `Ada Ironwood-Alder ${index}`);
  // Ten seconds pass at once whenever the test says so.
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const wait = setTimeout;
      globalThis.setTimeout = (then, delay) =>
        delay === 10_000 ? Object.assign(globalThis, { pass: then }) && 0 : wait(then, delay);
    });
  const desk = await deskWith(begin(players, { print: { title: "Spring Cup" } }), {
    viewport: PROJECTOR,
    prepare,
  });
  await desk.go("wall");
  await shows(desk, ".wall .top").toBe("Spring Cup Round 1 of 8 20:00");
  const seen = new Set();
  while (seen.size < players.length) {
    await expect.poll(async () => (await namesOn(desk)).names.some((name) => !seen.has(name))).toBe(true);
    const { names, size, isCut, bottom } = await namesOn(desk);
    expect([size >= 32, isCut, bottom > 1000]).toEqual([true, false, true]);
    for (const name of names) seen.add(name);
    await desk.page.waitForFunction("globalThis.pass");
    await desk.page.evaluate("pass(); pass = undefined");
  }
});

test("the wall follows the desk: its clock, a match's winner, the bracket and the finish", async () => {
  const desk = await deskWith(begin(2, { system: "knockout" }));
  const wall = await desk.another("wall");
  await wall.page.waitForSelector(".names");
  expect(await wall.violations()).toEqual([]);
  await wall.press("Next page", "Hold");
  await shows(wall, ".bracket").toBe("Final P0 Table 1 P1 Winner");

  await desk.page.bringToFront();
  await desk.choose("Length of a round", "5");
  await desk.press("Run the clock");
  await shows(wall, ".clock-face").toMatch(/^4:/);
  await typeAt(desk, 1, "2\n\n");
  await wall.page.bringToFront();
  await shows(wall, ".bracket").toBe("Final P0 2 P1 6 Winner P1");
  await wall.press("Pairings");

  await desk.page.bringToFront();
  await desk.press("Finish the tournament");
  await wall.page.bringToFront();
  await shows(wall, ".top p").toBe("Final standings");
  await shows(wall, '.names [data-winner="true"] bdi').toBe("P1");
});
