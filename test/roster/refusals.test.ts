import { expect, test } from "vitest";
import { MAX_PEOPLE } from "../../src/roster/limits.ts";
import { LIMITS } from "../../src/tables/limits.ts";
import { type Flags, fixture, read, refusal } from "./reading.ts";

test.each([
  ["", /class.csv: the list is empty/],
  [" \n,,\n", /class.csv: the list is empty/],
  ["Class 4B\nName,Level\n", /nobody is listed below the header in row 2/],
  ["Name,Status\nGus Gum,Cancelled", /every row was left out.*row 2: cancelled/],
  ["Name,Level\n\nAda,7", /class.csv: the level 7 in row 3 is not .* 1 to 6.*--level-column/],
  ["Name,Level\nAda,2.5", /the level 2.5 in row 2 is not/],
  ["Name,Level\nAda,hunter2", /the level in row 2 is not/],
  [`Name\n${"W".repeat(121)}`, /name in row 2 is longer than 120/],
  ["Ada,Alder\nBen,Birch", /ambiguous.*--name-column A,B/],
  ["Ada Alder, Ben Birch", /ambiguous.*a row of their own/],
  ["Surname,Called\nAlder,Ada", /ambiguous.*--name-column B,A/],
  ["Frist Name,Last Name\nAda,Alder", /ambiguous.*--name-column A,B/],
  ["Vorname,Nachnme\nAda,Alder\nBen,Birch", /ambiguous.*--name-column A,B/],
  [fixture("single-spaces.txt").toString(), /figures in them, as in row 1.*single spaces/],
  ["Name\n1 204411 Alder Ada 18\n2 204412 Birch Ben 27 4B", /figures in them, as in row 2/],
  ["S204411 Alder Ada F\nS204412 Birch Ben M", /figures in them/],
  ["Ada 3\nBen 2", /figures in them/],
  ["Name;Level;Out of;Score,\nAda;3;6;,6", /both commas and semicolons/],
  ["Name,Level,Out of,Score;\nAda,3,6,;6", /both commas and semicolons/],
  ["Name;Level;Out of;Score;Language,Score\nAda;3;6;;fr,6", /both commas and semicolons/],
  ['"Name,Level,Out of,Score";\n"Ada,3,6,";6', /both commas and semicolons/],
  ["Name,Name\nAda,Pat", /ambiguous.*--name-column/],
  ["Name,Level,Difficulty\nAda,1,2", /ambiguous.*--level-column B/],
  ["Name,Email\nAlder, Ada,ada@example.org", /row 2 has more cells than the header/],
  ['Name\nAda\n"Ben\nCy', /quotation mark in row 3/],
  ['Name,Level\n"Ada,1\nBen,2\n"Cy",3', /quotation mark in row 2/],
  ["Fruit,Weight\nApple,120\nPear,140", /does not look like a roster.*--name-column/],
  ["Teacher name,Room\nTess Teak,Hall", /does not look like a roster/],
  ["1,2\n3,4", /does not look like a roster/],
  ["ada@example.org\nben@example.org", /does not look like a roster/],
  ["Name Level\nAda 1", /does not look like a roster/],
  ["Dear all\nThe club will meet in the hall.\nBring a pen with you.", /does not look like a roster/],
  ["version: 1\nout: release", /does not look like a roster/],
  ['[{"name": "Ada"}]', /a JSON file/],
  ["<!DOCTYPE html><table>", /a web page/],
  ["%PDF-1.7", /a PDF file/],
])("%j is refused", async (text, message) => {
  expect(await refusal(text)).toMatch(message);
});

test.each<[Flags, RegExp]>([
  [{ nameColumn: "Pupil" }, /no column "Pupil".*1 to 2.*A to B/],
  [{ nameColumn: "0" }, /no column "0"/],
  [{ nameColumn: "A,A" }, /one to 4 different columns/],
  [{ levelColumn: "C" }, /no column "C".*--level-column/],
  [{ encoding: "klingon" }, /no encoding "klingon".*--encoding/],
  [{ further: { outOf: { column: "Max" } } }, /no column "Max".*--out-of-column/],
  [{ sheetName: "4B" }, /leave out --sheet-name/],
])("%j is refused", async (flags, message) => {
  expect(await refusal("Name,Level\nAda,1", flags)).toMatch(message);
});

test.each([
  ["UTF-16 with no mark", Buffer.from("Name\nAda", "utf16le"), /UTF-16.*--encoding utf-16le/],
  ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not text/],
  ["a DOS code page", Buffer.from("Name\nJ\x81rgen\nM\x81ller", "latin1"), /garbled.*--encoding.*CSV UTF-8/],
  ["too many rows", Buffer.from(`Name\n${"1\n".repeat(LIMITS.rows + 1)}`), /more than 200,000 rows/],
  ["too wide a row", Buffer.from("Ada,".repeat(LIMITS.columns)), /more than 16,384 columns/],
])("%s is refused", async (_, bytes, message) => {
  expect(await refusal(bytes)).toMatch(message);
});

test("100,000 people are read, and one more is refused", async () => {
  const text = "Ada Alder\n".repeat(MAX_PEOPLE);
  expect((await read(text)).people.length).toBe(MAX_PEOPLE);
  expect(await refusal(`${text}Ben Birch`)).toMatch(/more than 100,000 people/);
});
