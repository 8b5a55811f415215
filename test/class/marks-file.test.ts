import { expect, test } from "vitest";
import { marksIn, openMarks } from "../../src/materials/class/marks-file.ts";
import { readInput } from "../../src/node/read.ts";
import { begin, refusedFor } from "./support.ts";

const { state } = begin(["Ada", "Ada Alder"]);
const open = (text) => openMarks(readInput, Buffer.from(text));

test.each([
  ["-,-", undefined],
  ["absent,-", "absent"],
  ["4,–", 4],
  [",None", { wrong: [] }],
  ["4,5 2", { wrong: [2, 5] }],
])("Score and Wrong of %j are the mark %j", async (cells, mark) => {
  expect(marksIn(state, await open(`Name,Score,Wrong\nAda,${cells}\n`)).marks[0]?.mark).toEqual(mark);
});

test.each([
  [",-", "lone-dash"],
  ["5,2 5", "disagree"],
])("Score and Wrong of %j are refused", async (cells, key) => {
  const file = await open(`Name,Score,Wrong\nAda,${cells}\n`);
  expect(refusedFor(() => marksIn(state, file))).toBe(key);
});

test("a given name in a column of its own is not taken for another pupil's whole name", async () => {
  const file = await open("First name,Last name,Score\nAda,Alder,5\n");
  expect(marksIn(state, file).marks).toEqual([{ name: "Ada Alder", mark: 5 }]);
});
