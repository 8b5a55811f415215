// What the random runs of rules.test.ts do not reach: files, lists that are read again, and storage that fails.
import { describe, expect, test } from "vitest";
import { utf8 } from "../../src/basics/bytes.ts";
import { enter, finish, join, start, undo } from "../../src/records/event/changes.ts";
import { formatEvent } from "../../src/records/event/event.ts";
import { formatList } from "../../src/web/studio/state/lists.ts";
import { readList } from "../../src/web/studio/worker/list.ts";
import { Device, formOf } from "./device.ts";

const event = start({
  system: "swiss",
  rounds: 3,
  games: 2,
  dots: "3x3",
  print: {},
  players: ["Ada", "Ben"],
});
const withCy = (record) => join(record, { name: "Cy" });
const worksheet = formOf("worksheet");

describe("a record", () => {
  test("takes a file that only adds to it, and an older file opens beside it", async () => {
    const { events } = await new Device().open();
    const id = await events.add(event);
    expect(await events.open(formatEvent(withCy(event)), "event.json")).toBe(id);
    expect(events.find(id)).toMatchObject({ isSaved: true, text: formatEvent(withCy(event)) });
    expect(await events.open(formatEvent(event), "old.json")).not.toBe(id);
    expect(events.find(id).text).toBe(formatEvent(withCy(event)));
    await events.change(id, undo);
    expect(events.find(id)).toMatchObject({ isSaved: false, savedAt: expect.any(Number) });
  });

  test("is not undone from a screen that is behind", async () => {
    const device = new Device();
    const [first, second] = [await device.open(), await device.open()];
    const id = await first.events.add(withCy(event));
    await device.settle();
    await first.events.change(id, (record) => join(record, { name: "Di" }));
    await expect(second.events.changeIfUnchanged(second.events.find(id), undo)).rejects.toMatchObject({
      problems: [{ key: "studio.problems.changed" }],
    });
    expect(device.texts.get(id)).toContain("Di");
  });

  test("becomes two if a full store let two tabs change it in ways that do not fit together", async () => {
    const device = new Device();
    const [first, second] = [await device.open(), await device.open()];
    const id = await first.events.add(enter(event, [{ table: 1, boxes: [5, 3] }]));
    await device.settle();
    device.isFull = true;
    await first.events.change(id, finish);
    await second.events.change(id, withCy);
    device.isFull = false;
    await device.settle();
    expect(
      first.events
        .all()
        .map(({ record }) => record.changes.at(-1).type)
        .sort(),
    ).toEqual(["finish", "join"]);
  });

  test("that is removed waits to be brought back, in any later tab, until it is deleted", async () => {
    const device = new Device();
    const tab = await device.open();
    const id = await tab.events.add(event);
    tab.events.remove(id);
    const later = await device.open();
    expect(later.events.find(id).isRemoved).toBe(true);
    later.events.erase(id);
    await device.settle();
    expect(device.lasting).toBe("[]");
  });

  test("that is removed does not swallow its own file, which opens as one that shows", async () => {
    const { events } = await new Device().open();
    events.remove(await events.add(event));
    expect(events.find(await events.open(formatEvent(event), "event.json")).isRemoved).toBe(false);
  });

  test("that is damaged or newer is left as it is", async () => {
    const device = new Device();
    device.texts.set("event/1", '{"version":99}');
    const { events } = await device.open();
    await expect(events.change("event/1", undo)).rejects.toMatchObject({
      problems: [{ key: "record.problems.newer" }],
    });
    expect(device.texts.get("event/1")).toBe('{"version":99}');
  });
});

describe("a list", () => {
  const source = {
    name: "4b.csv",
    bytes: utf8("Name,Nickname,Level\nAda Aldre,Addy,1\nBen Birch,Benny,2\n"),
  };
  const cells = (lists) =>
    lists.entries("worksheet").map(({ cells, isIncluded }) => `${cells.name} ${cells.level} ${isIncluded}`);
  async function listed() {
    const device = new Device();
    const tab = await device.open();
    tab.lists.take("worksheet", source, await readList(source));
    return { device, tab };
  }

  test("keeps its edits when another column is chosen, also after a reload", async () => {
    const { device, tab } = await listed();
    tab.lists.fill("worksheet", 0, [{ level: "4" }]);
    tab.lists.include("worksheet", 1, false);
    tab.lists.fill("worksheet", 2, [{ name: "Cy", level: "3" }]);
    const { lists } = await device.reload(tab);
    const again = lists.source("worksheet", { nameColumn: "B" });
    lists.take("worksheet", again, await readList(again));
    expect(cells(lists)).toEqual(["Addy 4 true", "Benny 2 false", "Cy 3 true"]);
  });

  test("is not replaced by a paste in which nobody is found", async () => {
    const { lists } = (await listed()).tab;
    const numbers = { name: "the list", bytes: utf8("1,2\n3,4\n") };
    lists.take("worksheet", numbers, await readList(numbers));
    expect(lists.origin("worksheet").doubt).toBeDefined();
    expect(cells(lists)).toEqual(["Ada Aldre 1 true", "Ben Birch 2 true"]);
  });

  test("has its mended names tidied as a file's are", async () => {
    const { lists } = (await listed()).tab;
    lists.fill("worksheet", 0, [{ name: "Alder, Ada" }, { name: "Ben  Birch " }]);
    expect(formatList(worksheet, lists.entries("worksheet"), "en")).toMatch(/\nAda Alder,1\r\nBen Birch,2\r/);
  });

  test("that sheets were printed for is asked for again once its tab is closed", async () => {
    const { device, tab } = await listed();
    tab.forms.arrive(worksheet);
    tab.forms.notePrinted(worksheet);
    const later = await device.open();
    expect(later.forms.missingNames(worksheet)).toBe(2);
    later.lists.take("worksheet", source, await readList(source));
    expect(later.forms.missingNames(worksheet)).toBeUndefined();
  });
});

test("two forms may each have a logo.png, which a later visit finds", async () => {
  const device = new Device();
  const { attachments } = await device.open();
  for (const form of ["card", "poster"]) attachments.add(form, new Map([["logo.png", utf8(form)]]));
  await device.settle();
  const later = await device.open();
  expect(later.attachments.of("card", ["logo.png"])).toEqual(new Map([["logo.png", utf8("card")]]));
});

test("with a full store a reload still loses nothing, and with no storage at all the page knows to ask", async () => {
  const device = new Device();
  const first = await device.open();
  first.forms.set(worksheet, "title", "Old");
  device.localStorage.isFull = true;
  first.forms.set(worksheet, "title", "New");
  const tab = await device.reload(first);
  expect([tab.forms.chosen(worksheet), tab.isAtRisk]).toEqual([{ title: "New" }, false]);
  tab.sessionStorage.isFull = true;
  tab.forms.set(worksheet, "title", "Newer");
  expect([tab.forms.chosen(worksheet), tab.isAtRisk]).toEqual([{ title: "Newer" }, true]);
});
