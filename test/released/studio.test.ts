// The three keys that the studio of 0.2.0 kept in a browser, as it really wrote them.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodePlatform } from "../../src/node/platform.ts";
import { browserPlatform } from "../../src/web/platform.ts";
import { adoptKeptList } from "../../src/web/studio/class/beginning.ts";
import { jobFor } from "../../src/web/studio/worker/job.ts";
import { RECORDS } from "../../src/web/studio/worker/records.ts";
import { Device, formOf, printables } from "../studio/device.ts";
import { inProject } from "../support/cli.ts";

const stored = JSON.parse(readFileSync(inProject("fixtures/released-0.2.0/studio-storage.json"), "utf8"));

test("its settings stay, and a poster's paper is the poster's alone", async () => {
  const device = new Device(stored);
  const { preferences, forms } = await device.reload(await device.open());
  expect(preferences.language).toBe("fr");
  expect(forms.chosen(formOf("sheet"))).toEqual({ dots: "8x8", title: "Games Night", paper: "a4" });
  expect(forms.settings(formOf("worksheet"))).toMatchObject({ level: "3", host: "Ms Oak", paper: "a4" });
  expect(forms.settings(formOf("poster")).paper).toBe("a2");
});

test("its event goes on from the same round, once, though two tabs open at one moment", async () => {
  const device = new Device(stored);
  await Promise.all([device.open(), device.open()]);
  const { events } = await device.open();
  expect(events.all().map(({ text }) => text)).toEqual([JSON.parse(stored["dotbox-event"]).file]);
  expect(events.all()[0].record.state.rounds).toHaveLength(2);
});

test("nothing of it is let go while the store is full", async () => {
  const device = new Device(stored);
  device.isFull = device.localStorage.isFull = true;
  expect((await device.open()).events.all()).toHaveLength(1);
  expect(Object.fromEntries(device.localStorage.items)).toEqual(stored);
});

const platform = nodePlatform();
/** Stands in for the page's worker. */
const workers = {
  runQueued: (work) =>
    work({
      startRecord: async (request) =>
        RECORDS.class.begunBy(
          await jobFor(request, browserPlatform(platform.asset, request.files)),
          request.options,
        ),
    }).then(
      (result) => ({ result }),
      ({ problems }) => ({ problems }),
    ),
};

test("its list becomes a class, with its levels, scores, needs and settings", async () => {
  const device = new Device(stored);
  await adoptKeptList(await device.open(), printables, workers);
  const [{ record }, ...others] = (await device.open()).classes.all();
  expect(record.start).toMatchObject({
    settings: { level: 3, puzzles: 8 },
    print: { title: "Class 4B", host: "Ms Oak", lang: "fr" },
    pupils: [
      { name: "Ada Alder", level: 2, lang: "fr", earlier: { score: 5, outOf: 6 } },
      { name: "Ben Birch", level: 3, largePrint: true, earlier: { score: 2, outOf: 8 } },
      { name: "Zoë Cedar", level: 3, earlier: "absent" },
      { name: "Di Dogwood (1)", level: 1 },
      { name: "Di Dogwood (2)", level: 4, earlier: { score: 6.5, outOf: 8 } },
      { name: "Eli Elm", level: 3 },
    ],
  });
  expect(others).toEqual([]);
  expect([...device.localStorage.items.keys()].filter((key) => key in stored)).toEqual([]);
});

test("a list with a cell that cannot be read is kept, and waits in the class's form", async () => {
  const device = new Device({
    ...stored,
    "dotbox-studio-list": stored["dotbox-studio-list"].replace('"5"', '"five"'),
  });
  const tab = await device.open();
  await adoptKeptList(tab, printables, workers);
  expect(tab.classes.all()).toEqual([]);
  expect(tab.lists.entries("class")[0].cells.score).toBe("five");
  expect((await device.open()).released.list).toHaveLength(6);
});
