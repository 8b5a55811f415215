// Scores and needs, as teachers and their spreadsheets write them.
import { expect, test } from "vitest";
import { make } from "../../src/index.ts";
import { scoreOf } from "../../src/materials/worksheet/scores.ts";
import { readList } from "../../src/web/studio/worker/list.ts";
import { fixture } from "./reading.ts";

const QUICK = { types: "finishes-box", puzzles: 1, seed: "oak", key: "table" };

const adapted = (file) => make("worksheet", { ...QUICK, roster: fixture(file), adapt: true });

const read = (score, outOf = "6") => scoreOf({ name: "Ada", cells: { score, outOf } }, 6);

test.each(["marks-percent.xlsx", "marks-percent.ods"])("%s is read as it is shown", async (file) => {
  const { details } = await adapted(file);
  expect(details.sheets.map(({ level }) => level)).toEqual([4, 4, 3, 4, 2]);
});

test.each([
  ["marks-percent.xls", /"1 \(100%\?\)", may be a percentage/],
  ["marks-two-separators.csv", /both commas and semicolons/],
])("%s is refused, with the cause", async (file, message) => {
  await expect(adapted(file)).rejects.toThrow(message);
});

test("a decimal comma with no quotation marks is refused, and a column with no heading is not", async () => {
  const adapting = (text) => make("worksheet", { ...QUICK, roster: Buffer.from(text), adapt: true });
  await expect(adapting("Name,Out of,Score\nAda,6,5\nBen,6,2,5")).rejects.toThrow(/row 3 has more cells/i);
  const { details } = await adapting("Name,Out of,Score,\nBen,6,2,5");
  expect(details.moved).toMatchObject([{ name: "Ben", score: 2 }]);
});

test.each([
  [5, ["5", "5.00", "5,", "83%", "83,33 %", "05-Jun", "6-May", "May 6", "05. Jun", "5 juin", "06-mai"]],
  [5, ["05/06/2026", "6/5/26", "05.06.2026", "2026-06-05", "2026-05-06 00:00:00", "46178"]],
  [2, ["33%", "02-Jun", "6-févr.", "Feb-06"]],
  [6, ["100%", "06-Jun"]],
])("%i out of 6 may be written as %j", (score, cells) => {
  for (const cell of cells) expect(read(cell), cell).toEqual({ score, outOf: 6 });
});

test("a pupil may be absent, or have no score yet", () => {
  for (const cell of ["A", "a", "(A)", "Abs.", "fehlt", "excusée"]) expect(read(cell), cell).toBe("absent");
  for (const cell of ["", "-", "n/a"]) expect(read(cell), cell).toBeUndefined();
});

test.each([
  ["04. Mai", "6", /is a date/],
  ["04. Mai", "5", /is a date/],
  ["7-Jun", "6", /more than the 6/],
  [",6", "6", /",6", cannot be read/],
  [";6", "6", /";6", cannot be read/],
  ["0,9", "6", /"0,9", may be a percentage that has lost its sign/],
  ["B", "6", /"B", cannot be read/],
  ["5", "0", /“Out of” is "0"/],
])("%j out of %s is refused", (cell, outOf, message) => {
  expect(() => read(cell, outOf)).toThrow(message);
});

test("a list's Language and Large print are read unasked, by the command and the studio", async () => {
  const bytes = fixture("needs-columns.csv");
  const { files } = await make("worksheet", { ...QUICK, roster: bytes, marks: true });
  const marks = Buffer.from(files.at(-1).bytes).toString();
  expect(marks).toContain("Ada Alder,2,1,,,yes\r\nBen Birch,2,1,,es,");
  const { entries } = await readList({ name: "class.csv", bytes });
  expect(entries.map(({ cells }) => [cells.lang, cells.largePrint])).toEqual([
    ["", "yes"],
    ["es", ""],
  ]);
});

test("a language spoken at home that dotbox lacks is a warning, unless its column was chosen", async () => {
  const options = { ...QUICK, roster: Buffer.from("Name,Language\nAda Alder,Urdu") };
  expect((await make("worksheet", options)).warnings).toEqual([expect.stringContaining('"Urdu"')]);
  expect((await make("worksheet", { ...options, langColumn: "none" })).warnings).toEqual([]);
  await expect(make("worksheet", { ...options, langColumn: "B" })).rejects.toThrow(/"Urdu"/);
});
