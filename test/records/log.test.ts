import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { refusal } from "../../src/problem/refusal.ts";
import { append, replay, undo, undoable } from "../../src/records/log.ts";
import { formatRecord, parseRecord } from "../../src/records/text.ts";

/** A running total that may not fall below zero. Version 1 called its start `first`. */
const TALLY = {
  version: 2,
  start: z.strictObject({ from: z.int() }),
  change: z.strictObject({ add: z.int() }),
  openingChanges: 1,
  begin: ({ from }) => from,
  apply(total, { add }) {
    if (total + add < 0) throw refusal("record.problems.nothing-to-undo", {});
    return total + add;
  },
  migrate: ({ first, ...rest }) => ({ from: first, ...rest }),
};

const tally = replay(TALLY, { start: { from: 10 }, changes: [{ add: 1 }, { add: 2 }] });
const text = formatRecord(TALLY, tally);

test("a change is applied once, to a new record, and undo takes it back", () => {
  const apply = vi.fn(TALLY.apply);
  const longer = append({ ...TALLY, apply }, tally, { add: 4 });
  expect([tally.state, longer.state, apply.mock.calls.length]).toEqual([13, 17, 1]);
  expect(undoable(TALLY, longer)).toEqual({ add: 4 });
  expect(undo(TALLY, longer)).toEqual(tally);
});

test("the changes that came with the start cannot be taken back", () => {
  expect(() => undo(TALLY, undo(TALLY, tally))).toThrow("nothing to undo");
});

test("the text has a change on each line, and reads back however it was saved", () => {
  expect(text.split("\n").slice(4, 6)).toEqual(['    {"add":1},', '    {"add":2}']);
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, JSON.stringify(JSON.parse(text))])
    expect(parseRecord(TALLY, saved, "t.json")).toEqual(tally);
});

test("an older file is migrated, and a record may be written in an older version", () => {
  const older = text.replace('"version": 2', '"version": 1').replace("from", "first");
  expect(parseRecord(TALLY, older, "t.json")).toEqual(tally);
  expect(JSON.parse(formatRecord({ ...TALLY, versionFor: () => 1 }, tally)).version).toBe(1);
});

test.each([
  ["t.json:6: the file is damaged", text.replace('{"add":2}', '{"add":two}')],
  ["t.json:5: the file is damaged", text.slice(0, text.indexOf("1}"))],
  ["t.json:1: the file is damaged", ""],
  ["t.json: the file is damaged", "[".repeat(100_000)],
  ["t.json: version: the file is damaged", "null"],
  ["t.json: from: the file is damaged", text.replace("10", '"10"')],
  ["t.json: to: the file is damaged", text.replace('"from"', '"to": 1, "from"')],
  ["t.json: changes: the file is damaged", '{"version": 2, "from": 1, "changes": []}'],
  ["t.json: changes[1].add: the file is damaged", text.replace('"add":2', '"add":2.5')],
  ["t.json: changes[1]: the file is damaged. There is nothing", text.replace('"add":2', '"add":-20')],
  ["t.json: the file is from a newer dotbox", text.replace('"version": 2', '"version": 3, "new": 1')],
])("a file is refused with its line or key: %s", (message, damaged) => {
  expect(() => parseRecord(TALLY, damaged, "t.json")).toThrow(message);
});
