import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, succeed, tempFolder } from "../../support/cli.ts";
import { phone } from "../support/browser.ts";
import { fileWith, openStudio } from "./page.ts";

async function started(count, settings = {}) {
  const desk = await openStudio(`event?count=${count}&dots=3x3`, settings);
  await desk.press("Start the tournament");
  await desk.page.waitForSelector(".matches");
  return desk;
}

/** Enter moves on to the next table. */
async function type({ page }, ...scores) {
  await page.focus('[data-done="false"] input');
  for (const score of scores) await page.keyboard.type(`${score}\n`);
}

const shows = (tab, selector) => expect.poll(() => tab.text(selector));

test("an event runs to its winner, and a round has the command's bytes", async () => {
  const desk = await started(3);
  await desk.open("Players and standings");
  await desk.fill("A newcomer’s name", "Zoë <b>\n");
  await type(desk, 9);
  await shows(desk, ".matches .fault").toContain("from 0 to 8");
  await desk.fill("Player 2", "5\n");
  await desk.press("Absent: Player 1");
  expect(await desk.violations()).toEqual([]);
  await desk.press("Pair round 2");

  await desk.reload();
  await desk.expectSettled();
  const round = await desk.save();
  const cwd = tempFolder();
  mkdirSync(join(cwd, "event"));
  writeFileSync(join(cwd, "event/event.json"), (await desk.save("Save event.json")).bytes);
  const printed = succeed("event print", { cwd }).path(`event/${round.name}`);
  expect(round.bytes.equals(readFileSync(printed))).toBe(true);

  await type(desk, 8, 4);
  await desk.press("Finish the tournament");
  await shows(desk, ".steps p").toBe("First place: Zoë <b>");
  await desk.expectSettled();
  expect((await desk.save()).name).toBe("certificates.pdf");

  await desk.go("");
  await desk.press("Forget everything", "Forget it all the same");
  await expect.poll(desk.lasting).toBe("");
  await desk.reload();
  await desk.open("Undo an earlier step");
  await desk.press("Undo");
  await shows(desk, ".own-work b").toBe("Final standings");
  const open = async (path) => (await desk.page.$("label::-p-text(Open event.json) input")).uploadFile(path);
  await open(fileWith("other.json", "{}"));
  await shows(desk, ".fault").toContain("other.json");
  await open(join(cwd, "event/event.json"));
  await shows(desk, ".steps p").toBe("2 results to come");
});

test("a double tap undoes one result, though a stepper counts both taps", async () => {
  const desk = await started(4, { viewport: phone() });
  await type(desk, 5, 6);
  await desk.doubleTap("Undo the result at table 2");
  await shows(desk, ".steps p").toBe("1 result to come");
  await desk.go("worksheet");
  await desk.doubleTap("More: Or sheets with no name");
  await expect.poll(() => desk.value("count")).toBe("3");
});

test("an event keeps its logo, and asks for one that a file from elsewhere names", async () => {
  const logo = inProject("test/logos/palette.png");
  const first = await openStudio("event?count=2");
  await first.upload("#option-logo", logo);
  await first.page.waitForSelector(".attached");
  await first.press("Start the tournament");
  await first.page.waitForSelector(".matches");
  await first.reload();
  await first.expectSettled();
  expect(await first.text(".notes")).toBe("");

  const desk = await openStudio("event");
  await desk.upload(".actions", fileWith("event.json", (await first.save("Save event.json")).bytes));
  await shows(desk, ".notes").toContain("palette.png");
  await desk.upload(".notes", logo);
  await shows(desk, ".notes").toBe("");
  expect((await desk.save()).bytes.equals((await first.save()).bytes)).toBe(true);
});

test("two desks that write at one moment lose no result, and the wall follows them", async () => {
  const desk = await started(4);
  const other = await desk.another(await desk.address());
  await shows(other, ".steps p").toBe("2 results to come");
  const wall = await desk.another("wall");
  await shows(wall, ".wall h1").toBe("Round 1 of 2");
  expect(await wall.violations()).toEqual([]);

  // A window that comes late for the moment writes after the other, which must work too.
  const enter = (table, moment) => {
    const input = Object.assign(document.getElementById(`boxes-${table}-0`), { value: 4 + table });
    while (performance.timeOrigin + performance.now() < moment);
    for (const name of ["input", "blur"]) input.dispatchEvent(new Event(name));
  };
  const moment = Date.now() + 300;
  await Promise.all([desk, other].map(({ page }, index) => page.evaluate(enter, index + 1, moment)));
  for (const tab of [desk, other]) await shows(tab, ".steps p").toBe("Every result is in.");
  await shows(wall, ".wall h1").toBe("Standings after round 1 of 2");
});
