// Lists in the shapes that other programs and other countries give them.

import { expect, test } from "vitest";
import { read, refusal, summarise } from "./reading.ts";

const BOTH = "Ada Alder | Ben Birch";

test.each([
  ["Availability", "Yes", "No"],
  ["Status", "Maybe", "Can't Go"],
  ["Status", "Partially refunded", "Fully refunded"],
  ["Status", "Not cancelled", "wc-cancelled"],
  ["Status", "No payment due", "Cancelled - refund issued"],
  ["Status", "Waiting for payment", "Waitlist #2"],
  ["Status", "Not checked in", "expired"],
  ["Response", "No", "Declined"],
  ["Will you attend?", "Yes, no allergies", "No, sorry"],
  ["Stato", "Confermato", "Annullato"],
  ["Roles", "Student", "Non-editing teacher"],
])("under %j, %j stays and %j is left out", async (heading, stays, goes) => {
  const roster = await read(`Name;${heading}\nAda Alder;${stays}\nGus Gum;${goes}`);
  expect([summarise(roster), roster.skipped.map(({ row }) => row)]).toEqual(["Ada Alder", [3]]);
});

test.each([
  "Class mean",
  "Highest score",
  "Total (2)",
  "Moyenne du groupe",
  "TBD",
  "(vacant)",
  "BYE",
  "- bye -",
  "Spare 2",
  "spielfrei",
])("%j is nobody", async (name) => {
  expect(summarise(await read(`Name;Mark\nAda Alder;1\n${name};2\nBen Birch;3`))).toBe(BOTH);
});

test.each([
  "Confidential",
  "All Students",
  "* left early",
  "*absent",
  "** Paid in cash",
  "† = Withdrawn",
  "(*) new",
  "(two to come)",
  "* new\n* gone",
])("%j is a note", async (note) => {
  for (const list of [
    "Ada Alder\nBen Birch",
    "1. Ada Alder\n2. Ben Birch",
    "Name,Age\nAda Alder,9\nBen Birch,8",
  ])
    expect(summarise(await read(`${list}\n${note}`))).toBe(BOTH);
});

test.each([
  ["Name\nada.alder\nben.birch", {}, "roster.problems.logins"],
  ["Name,Level\naalder27,1\nB_Birch,2\nCy Oak,1", {}, "roster.problems.logins"],
  ["Name\nada.alder\nben.birch", { nameColumn: "A" }, undefined],
  ["Name\nada\nMcOak\nJ.R.\nBen B.\nPupil 1", {}, undefined],
])("%j with %j warns of %s", async (text, flags, key) => {
  expect((await read(text, flags)).warnings[0]?.key).toBe(key);
});

test.each([
  "'Ada Alder' <ada@example.org>; 'Birch, Ben' <ben@example.org>",
  "Ada Alder (ada@example.org); Ben Birch (ben@example.org)",
  "Pour : Ada Alder<ada@example.org>,Ben Birch<ben@example.org>",
  "From: Tess Teak <t@example.org>\nTo: Ada Alder <a@example.org>; Ben Birch <b@example.org>\nSubject: Club",
  "Required: Ada Alder <a@example.org>; gus@example.org\nOptional: Ben Birch <b@example.org>",
  "Pupil,Parent\nAda Alder <a@example.org>,Pat <p@example.org>\nBen Birch,",
  'First name,Last name\n="Ada",="Alder"\n="Ben",="Birch"',
  "Name\n'Alder, Ada'\n“Birch, Ben”",
  "Cognoms;Nom\nAlder;Ada\nBirch;Ben",
  "Nama Siswa\nAda Alder\nBen Birch",
])("finds the names in %j", async (text) => {
  expect(summarise(await read(text))).toBe(BOTH);
});

test.each([
  ["Name,Class\nMark Sum,4B", "Mark Sum"],
  ["First,Last\nSukma,(blank)\nBudi,Unknown\nDewi,\\N\nZoë,O\\'Larch", "Sukma | Budi | Dewi | Zoë O'Larch"],
  ['Name\n"Sukma, ."\n"., Tenzin"\n"LNU, Wayan"\nBudi -', "Sukma | Tenzin | Wayan | Budi"],
  ['Name\n"Finn Fir, Ph.D., FRCS"\n"Al Oak, 3rd"', "Finn Fir, Ph.D., FRCS | Al Oak, 3rd"],
  ["Name\nOLMO PINO, MARTHA\nElm, M.A.\nvan Oak, J.R.", "MARTHA OLMO PINO | M.A. Elm | J.R. van Oak"],
  ["Voornaam;Tussenv.;Achternaam\nAda;v.d.;Els\nBen;d';Aulne", "Ada v.d. Els | Ben d'Aulne"],
])("tidies the names in %j", async (text, expected) => {
  expect(summarise(await read(text))).toBe(expected);
});

test.each([
  ["Name,Status\nGus Gum,Cancelled\n\nName,Status\nAda Alder,Paid\nBen Birch,Paid", [1, 2]],
  ["Name,Role\nTess Teak,Teacher\n\nClass 4B\nFirst name,Last name\nAda,Alder\nBen,Birch", [1, 2, 4]],
  ["Name,Role,,Name,Class\nTess Teak,Teacher,,Ada Alder,4B\n,,,Ben Birch,4B", [1]],
])("a table that lists nobody gives way to the next in %j", async (text, rows) => {
  const roster = await read(text);
  expect([summarise(roster), roster.skipped.map(({ row }) => row)]).toEqual([BOTH, rows]);
});

test("a table with a fault or a doubt does not give way", async () => {
  const next = "\n\nName,Level\nBen Birch,1";
  expect(await refusal(`Name,Level\nAda Alder,9${next}`)).toMatch(/the level 9 in row 2/);
  expect(await refusal(`Name,Level,Difficulty\nAda Alder,1,2${next}`)).toMatch(/ambiguous/);
});

test("a million blank lines are counted, and megabytes of quotation marks refused", async () => {
  const { people } = await read(`Name\nAda${"\n".repeat(1e6)}Ben`);
  expect(people.map(({ row }) => row)).toEqual([2, 1_000_002]);
  expect(await refusal('"'.repeat(2e6))).toMatch(/does not look like a roster/);
});
