import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatXlsx } from "../../../src/tables/write-xlsx.ts";
import { succeed, tempFolder } from "../../support/cli.ts";
import { readPdf } from "../../support/pdf.ts";
import { BROWSERS, LAPTOP, phone } from "../support/browser.ts";
import { fileWith, openStudio } from "./page.ts";

const shows = (tab, selector) => expect.poll(() => tab.text(selector));
const scores = (tab) =>
  expect.poll(() => tab.page.$$eval(".score input", (all) => all.map(({ value }) => value).join()));
const openTab = async (studio, tab) =>
  studio.go(`${(await studio.address()).split("/", 2).join("/")}/${tab}`);

/** Gives the class's address. */
async function startClass(studio, title, names) {
  await studio.fill("Name of the class", title);
  await studio.typeNames(names.join("\n"));
  await studio.follow(`Use these ${names.length} names`);
  await studio.press("Start the class");
  await shows(studio, ".record-top h1").toBe(title);
  return studio.address();
}

/** Saves the class, and gives a folder in which the command finds it. */
async function savedFrom(studio) {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "class"));
  writeFileSync(join(cwd, "class/class.json"), (await studio.save("Save class.json")).bytes);
  return cwd;
}

test("a class is marked in every way, moves on, and goes to the command line and back", async () => {
  const studio = await openStudio("class", { viewport: phone(320, 640) });
  const address = await startClass(studio, "Year 4", ["Ada Alder", "Ben Birch", "Cy Cedar"]);
  async function check() {
    expect(await studio.violations()).toEqual([]);
    expect(await studio.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await studio.text("main")).not.toMatch(/seed/i);
  }
  await studio.expectSettled();
  const sheets = await studio.save();
  await check();

  await openTab(studio, "mark");
  await studio.page.focus(".score input");
  await studio.page.keyboard.type("5\n16\nx 2 5\n");
  await scores(studio).toBe("5,16,4");
  await shows(studio, ".marks .fault").toContain("Ben Birch");
  await shows(studio, ".week-row p").toBe("2 of 3 marked");
  await check();
  await studio.doubleTap("Absent: Ada Alder");
  await studio.tap("Puzzle 1 wrong: Ben Birch");
  await scores(studio).toBe("5,5,4");
  await studio.paste("Ben Birch Sheet 2 · Level 2", "1\nabsent\n");
  await scores(studio).toBe("5,1,");
  await studio.press("Undo");
  await scores(studio).toBe("5,5,4");
  await studio.reload();
  await studio.press("Redo");
  await scores(studio).toBe("5,1,");
  const rows = [
    ["Name", "Score", "Week"],
    ["Cy Cedar", 3, 1],
  ];
  await studio.upload(".marks-file", fileWith("marks.xlsx", await formatXlsx([{ name: "Marks", rows }])));
  await scores(studio).toBe("5,1,3");

  await openTab(studio, "next");
  await studio.choose("Next week’s level: Cy Cedar", "4");
  await shows(studio, ".moves [data-step]").toMatch(/up: .Cy Cedar. Going down: .Ben Birch/);
  await check();
  await studio.doubleTap("Start week 2");
  await shows(studio, ".list-summary b").toBe("Mark week 2");

  await openTab(studio, "pupils");
  await studio.fill("A new pupil’s name", "Dogwood, Di\n");
  await studio.tap("Make their sheet");
  await shows(studio, ".latecomers").toBe("");
  await studio.fill("Name: Ben Birch", "Ben Beech\n");
  await studio.tap("Has left: Cy Cedar");
  await check();
  await openTab(studio, "settings");
  await studio.fill("Puzzles on each sheet", "4");
  await studio.press("Use these settings");
  await shows(studio, "#last-change").toContain("settings");
  await check();

  // A lost sheet of week 1 is the page that was first printed.
  await openTab(studio, "print/1");
  await studio.choose("Sheets for", "0");
  await studio.expectSettled();
  expect(readPdf((await studio.save()).bytes).pages[0].text()).toBe(readPdf(sheets.bytes).pages[0].text());

  await openTab(studio, "reports");
  await studio.expectSettled();
  const [markbook, cwd] = [await studio.save(), await savedFrom(studio)];
  const reported = succeed("class report --json", { cwd });
  expect(readFileSync(reported.path("class/markbook.pdf")).equals(markbook.bytes)).toBe(true);
  expect(JSON.parse(reported.stdout).pupils).toMatchObject([
    { name: "Ada Alder", level: 2, scores: [5, null] },
    { name: "Ben Beech", level: 1, scores: [1, null] },
    { name: "Cy Cedar", level: 4, left: true },
    { name: "Di Dogwood", level: 2 },
  ]);
  succeed(["class", "score", "Di Dogwood=6"], { cwd });
  await studio.go("class");
  await studio.upload(".actions", join(cwd, "class/class.json"));
  await shows(studio, ".list-summary span").toBe("1 of 3 marked");
  expect(await studio.address()).toBe(address);
});

const WEEKS = Number(process.env.STUDIO_WEEKS ?? 2);
const CLASSES = { "Year 4": ["Ada Alder", "Ben Birch"], "Year 5": ["Cy Cedar", "Di Dogwood"] };

const mark = fc.oneof(
  fc.record({ typed: fc.constantFrom(0, 2, 4, 5, 6, "a") }),
  fc.record({ wrong: fc.subarray([1, 2, 3, 4, 5, 6], { maxLength: 4 }) }),
);

/** Gives the score that it stands for. */
async function enter(studio, name, index, { typed, wrong }) {
  if (wrong?.length === 0) await studio.tap(`All right: ${name}`);
  for (const number of wrong ?? []) await studio.tap(`Puzzle ${number} wrong: ${name}`);
  // There is no Enter, as when the page is closed straight after the last score.
  if (!wrong) await studio.page.type(`#mark-${index}`, String(typed));
  return wrong ? 6 - wrong.length : typed === "a" ? null : typed;
}

/** Two good weeks at one level go up, and one poor week goes down. */
function levelAfter(weeks) {
  const [before, { level, score }] = [weeks.at(-2), weeks.at(-1)];
  if (score !== null && score <= 2) return Math.max(1, level - 1);
  return score >= 5 && before?.score >= 5 && before.level === level ? level + 1 : level;
}

/** After a week is marked. Each ends when the class shows it. */
const HAPPENINGS = {
  async arrival(studio, pupils, week) {
    const name = `Newcomer of week ${week}`;
    await openTab(studio, "pupils");
    await studio.fill("A new pupil’s name", `${name}\n`);
    await shows(studio, ".latecomers").toContain(name);
    pupils.push({ name, level: 2, weeks: Array(week).fill({ level: 2, score: null }) });
  },
  async correction(studio, [pupil]) {
    await studio.page.$eval("#mark-0", (box) => [box.focus(), box.select()]);
    await studio.page.keyboard.type("5,5\n");
    await scores(studio).toMatch(/^5\.5/);
    pupil.weeks.at(-1).score = 5.5;
  },
  async undo(studio, [{ name }]) {
    await studio.tap(`Absent: ${name}`);
    await shows(studio, "#last-change").toContain(name);
    await studio.press("Undo");
    await studio.page.waitForSelector('.redo[aria-disabled="false"]');
  },
};

test("two classes go through a random term, with the page closed between the steps", async () => {
  const marks = fc.sample(mark, { seed: 22, numRuns: 20 * WEEKS });
  const happenings = fc
    .sample(fc.shuffledSubarray(Object.keys(HAPPENINGS), { minLength: 3 }), { seed: 22, numRuns: WEEKS })
    .flat();
  let studio = await openStudio("class", { viewport: phone() });
  const classes = [];
  for (const [title, names] of Object.entries(CLASSES)) {
    if (classes.length > 0) await studio.go("class");
    const pupils = names.map((name) => ({ name, level: 2, weeks: [] }));
    classes.push({ address: await startClass(studio, title, names), pupils });
  }
  for (let week = 1; week <= WEEKS; week++) {
    for (const [place, { address, pupils }] of classes.entries()) {
      const { width, height } = (week + place) % 2 ? phone() : LAPTOP;
      async function comeBackTo(tab) {
        studio = await studio.reopen(`${address}/${tab}`);
        await studio.page.setViewport({ ...phone(), width, height });
      }
      await comeBackTo("mark");
      for (const [index, pupil] of pupils.entries()) {
        pupil.weeks.push({ level: pupil.level, score: await enter(studio, pupil.name, index, marks.pop()) });
      }
      await shows(studio, ".week-row p").toBe(`${pupils.length} of ${pupils.length} marked`);
      await HAPPENINGS[happenings.shift()](studio, pupils, week);
      for (const pupil of pupils) pupil.level = levelAfter(pupil.weeks);
      await comeBackTo("next");
      await studio.press(`Start week ${week + 1}`);
      await shows(studio, ".list-summary b").toBe(`Mark week ${week + 1}`);
    }
  }
  for (const { address, pupils } of classes) {
    await studio.go("");
    await shows(studio, `[href="#${address}"] + b`).toBe(`Week ${WEEKS + 1} · 0 of ${pupils.length} marked`);
    await studio.go(address);
    await studio.expectSettled();
    const sheets = await studio.save();
    const printed = succeed("class print --json", { cwd: await savedFrom(studio) });
    expect(readFileSync(printed.path(`class/${sheets.name}`)).equals(sheets.bytes)).toBe(true);
    expect(JSON.parse(printed.stdout).pupils).toMatchObject(
      pupils.map(({ name, level, weeks }) => ({
        name,
        level,
        scores: [...weeks.map(({ score }) => score), null],
      })),
    );
  }
});

test.each(BROWSERS)("in %s, two tabs mark one class, and each shows the other's scores", async (browser) => {
  const first = await openStudio("class", { browser });
  const address = await startClass(first, "Year 4", ["Ada Alder", "Ben Birch"]);
  await openTab(first, "mark");
  const second = await first.another(`${address}/mark`);
  const type = (id) =>
    Object.assign(document.getElementById(`mark-${id}`), { value: id + 4 }).dispatchEvent(new Event("input"));
  await Promise.all([first, second].map(({ page }, id) => page.evaluate(type, id)));
  for (const tab of [first, second]) await scores(tab).toBe("4,5");
});
