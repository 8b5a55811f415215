import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/random.ts";
import { next } from "../../../src/records/event/changes.ts";
import { parseEvent } from "../../../src/records/event/event.ts";
import { begin, complete } from "../../event/events.ts";
import { inProject, succeed, tempFolder } from "../../support/cli.ts";
import { phone } from "../support/browser.ts";
import { box, deskWith, scores, shows, status, tap, tapText, typeAt } from "./desk-page.ts";
import { fileWith, openStudio } from "./page.ts";

const LIST = `Name,Age,School
Ada Alder,U9,Oakfield
Ben Birch,U9,Riverside
Cy Cedar,U9,Riverside
Dee Damsn,U11,Oakfield
Eli Elm,U11,Riverside
`;

test("a schools' tournament runs from its list to its results, with the command's bytes", async () => {
  const desk = await openStudio("event?dots=3x3&rounds=1");
  await desk.follow("Add names");
  await desk.upload(".name-list", fileWith("list.csv", LIST));
  await desk.choose("Column of sections, such as age groups", "B");
  await expect.poll(() => desk.cells("section")).toContain("U9");
  await desk.choose("Column of teams, such as schools", "C");
  await expect.poll(() => desk.cells("team")).toContain("Oakfield");
  await desk.follow("Use");
  await desk.press("Start the tournament");
  await shows(desk, ".round h2").toBe("U9 U11 With no table");

  await desk.follow("Players");
  await tap(desk, "Cy Cedar U9 · Riverside", "checkbox");
  await tap(desk, "Dee Damsn");
  await desk.fill("Name", "Dee <b>Damson");
  expect(await desk.violations()).toEqual([]);
  await desk.press("Correct");
  await expect.poll(() => desk.count("dialog")).toBe(0);
  expect(await desk.violations()).toEqual([]);
  await tap(desk, "Draw round 1 for 4 players");
  await desk.choose("Language of the pages", "fr");
  await expect.poll(desk.lasting).toContain('"lang":"fr"');
  await desk.reload();
  await desk.expectSettled();
  const round = await desk.save();
  const cwd = tempFolder();
  mkdirSync(join(cwd, "event"));
  writeFileSync(join(cwd, "event/event.json"), (await desk.save("Save event.json")).bytes);
  expect(round.bytes.equals(readFileSync(succeed("event print", { cwd }).path("event/round-1.pdf")))).toBe(
    true,
  );

  await desk.follow("Results");
  await typeAt(desk, 1, "4\n\n6\n\n");
  await tap(desk, "Hold a play-off");
  await shows(desk, ".round h2").toBe("U9");
  await typeAt(desk, 1, "4\n");
  await tapText(desk, "Ben Birch");
  await desk.press("Close");
  expect(await desk.violations()).toEqual([]);
  await desk.page.click(".matches .buttons button");
  await status(desk).toBe("Every result is in.");
  await desk.press("Finish the tournament");
  await shows(desk, ".winners").toContain("U11 First place: Dee <b>Damson");
  await desk.follow("Print the certificates");
  await desk.expectSettled();
  expect((await desk.save()).name).toBe("certificates.pdf");
  await desk.choose("What to print", "results");
  await desk.tick("First names and initials only");
  await expect
    .poll(() => desk.page.$eval("iframe", (frame) => frame.srcdoc).catch(() => ""))
    .toContain("Ada A.");
});

test("a round goes in by keyboard alone, and no slip passes in silence", async () => {
  const desk = await deskWith(begin(12));
  await typeAt(desk, 1, "3\t5\n\n6\n2\n5\n4\n");
  await scores(desk).toBe("3-5 6-2 ?5-4 - - -");
  await shows(desk, ".matches .fault").toContain("impossible");
  await desk.page.keyboard.type("2\n");
  await shows(desk, ".matches .fault").toContain("adds up to 7");
  await desk.page.keyboard.press("Tab");
  await desk.page.keyboard.type("\n1");
  await scores(desk).toBe("3-5 6-2 5-2 ?1-7 - -");

  await desk.press("Undo");
  await scores(desk).toBe("3-5 6-2 - ?1-7 - -");
  await desk.reload();
  await scores(desk).toBe("3-5 6-2 - ?1-7 - -");
  await tap(desk, "Enter it");
  await desk.fill("Go to table", "6\n\n8\n\n3\n2\n6\n");
  await scores(desk).toBe("3-5 6-2 2-6 1-7 - 8-0");
  await typeAt(desk, 2, "\b\n");
  await scores(desk).toBe("3-5 - 2-6 1-7 - 8-0");
});

test("an earlier round is corrected once, and a refused correction holds up the pairing", async () => {
  const desk = await deskWith(complete(next(complete(begin(8)))));
  await desk.choose("Round", "1");
  await shows(desk, ".earlier").toContain("You are correcting round 1");
  await typeAt(desk, 2, "9\n");
  await tap(desk, "Back to round 2");
  await desk.press("Pair round 3");
  await shows(desk, ".steps-bar .fault").toContain("table 2 in round 1");
  await scores(desk).toBe("5-3 ?9- 5-3 5-3");
  await typeAt(desk, 2, "1\n\n");
  await expect.poll(() => desk.count(".earlier")).toBe(0);
  await shows(desk, "#last-change").toBe("Undo the result at table 2 (Round 1)");
  await desk.page.keyboard.type("7\n");
  await scores(desk).toBe("5-3 5-3 5-3 5-3");
  await desk.page.keyboard.press("Tab");
  await desk.page.keyboard.press("Enter");
  await status(desk).toBe("4 results to come");
});

test("by thumb, Absent is a switch, and the desk offers to drop and to seat", async () => {
  const desk = await deskWith(begin(5), { viewport: phone() });
  await typeAt(desk, 1, "6");
  await tap(desk, "Absent: P4");
  await scores(desk).toBe("-A -");
  await tap(desk, "Absent: P4");
  await scores(desk).toBe("6-2 -");
  await desk.page.$eval(box(2), (input) => input.scrollIntoView({ block: "center" }));
  await desk.doubleTap("Absent: P3");
  await shows(desk, "#last-change").toBe("Undo marking P3 present");
  await tap(desk, "Absent: P3");
  await tapText(desk, "Not coming?");
  await shows(desk, "[data-done] .follow-up").toMatch(/^Seat (P0 with P2|P2 with P0)$/);
  await tapText(desk, "with");
  await scores(desk).toBe("6-2 -");
  await desk.press("Undo");
  await tap(desk, "Seat them together");
  await shows(desk, "[data-done] .name").toMatch(/^P1 P4 (P0 P2|P2 P0)$/);
  await desk.doubleTap("Undo");
  await shows(desk, "#last-change").toBe("Undo dropping P3");
  expect(await desk.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("an event keeps its logo, and asks for one that a file from elsewhere names", async () => {
  const logo = inProject("test/logos/palette.png");
  const first = await openStudio("event?count=2");
  await first.upload("#option-logo", logo);
  await first.page.waitForSelector(".attached");
  await first.press("Start the tournament");
  await first.page.waitForSelector(".matches");
  await first.follow("Paper");
  await first.reload();
  await first.expectSettled();
  expect(await first.text(".notes")).toBe("");

  const desk = await openStudio("event");
  await desk.upload(".actions", fileWith("event.json", (await first.save("Save event.json")).bytes));
  await desk.page.waitForSelector(".matches");
  await desk.follow("Paper");
  await shows(desk, ".notes").toContain("palette.png");
  await desk.upload(".notes", logo);
  await shows(desk, ".notes").toBe("");
  expect((await desk.save()).bytes.equals((await first.save()).bytes)).toBe(true);
});

test("an event of 0.2.0 opens at the desk, and goes on", async () => {
  const text = readFileSync(inProject("fixtures/released-0.2.0/event/event.json"), "utf8");
  const desk = await deskWith(parseEvent(text, "event.json"));
  await scores(desk).toBe("- 7-11 - -");
  await typeAt(desk, 1, "10\n\n9\n\n8\n\n");
  await desk.press("Pair round 4");
  await status(desk).toBe("4 results to come");
});

test("whatever is done in whichever tab, each table shows what was last typed or tapped there", async () => {
  const random = seeded("desk");
  const tabs = [await deskWith(begin(6))];
  const address = await tabs[0].address();
  tabs.push(await tabs[0].another(address));
  /** The tables after each change so far, and the typing that has not been entered. */
  const history = [[{}, {}, {}]];
  const wrong = new Set();
  const change = (table, to) => history.push(history.at(-1).with(table - 1, to));
  const at = (table) => history.at(-1)[table - 1];
  const actions = {
    async score(tab, table) {
      const won = random.pick([0, 1, 2, 3, 4, 5, 6, 7, 8].filter((each) => each !== at(table).won));
      await typeAt(tab, table, random.pick([`${won}\n\n`, `${won}\n${8 - won}\n`, `${won}\t${8 - won}\n`]));
      wrong.delete(table);
      change(table, { won });
    },
    async slip(tab, table) {
      await typeAt(tab, table, "9\n");
      wrong.add(table);
    },
    async empty(tab, table) {
      await typeAt(tab, table, "0\b\n");
      wrong.delete(table);
      if (at(table).won !== undefined && !at(table).isAbsent) change(table, {});
    },
    async absent(tab, table) {
      await tab.page.click(`.matches > li:nth-child(${table}) fieldset > div:last-child .absent`);
      change(table, { ...at(table), isAbsent: !at(table).isAbsent });
    },
    async undo(tab) {
      await tab.press("Undo");
      if (history.length > 1) history.pop();
    },
    reload: (tab) => tab.reload(),
    async wander(tab) {
      await tab.follow("Players");
      await tab.back();
    },
    async reopen(tab) {
      tabs[tabs.indexOf(tab)] = await tab.reopen(address);
    },
  };
  const shown = ({ won, isAbsent }, index) => {
    if (wrong.has(index + 1)) return `?9-${isAbsent ? "A" : ""}`;
    return isAbsent ? "-A" : won === undefined ? "-" : `${won}-${8 - won}`;
  };
  const names = [
    ...Object.keys(actions),
    ...Array(3).fill(["score", "absent", "undo"]).flat(),
    "slip",
    "empty",
  ];
  for (const name of random.shuffle(names)) {
    const tab = random.pick(tabs);
    await tab.page.bringToFront();
    await actions[name](tab, 1 + random.below(3));
    for (const each of tabs) await scores(each).toBe(history.at(-1).map(shown).join(" "));
  }
});
