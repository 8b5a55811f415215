import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../support/cli.ts";
import { library } from "./released.ts";

test.each([
  ["en", ","],
  ["fr", ";"],
])("a marks file that 0.2.0 wrote in %s, filled in, moves the same pupils", async (lang, separator) => {
  const roster = readFileSync(inProject(`fixtures/released-0.2.0/marks-${lang}.csv`));
  const options = { roster, lang, adapt: true, marks: true, seed: "b", types: "finishes-box", puzzles: 1 };
  const { details, files } = await library.make("worksheet", options);
  expect(details.moved).toEqual([
    { name: "Ada Alder", number: 1, score: 6, outOf: 6, from: 2, to: 3 },
    { name: "Ben Birch", number: 2, score: 2, outOf: 6, from: 3, to: 2 },
    { name: 'Di "Dee" Damson', number: 5, score: 5, outOf: 6, from: 1, to: 2 },
  ]);
  expect(details.sheets.map(({ name }) => name).slice(2, 4)).toEqual(["=1+1", "Zoë Cedar"]);
  const next = Buffer.from(files.find(({ name }) => name.endsWith("-marks.csv")).bytes).toString();
  expect(next.replaceAll(separator, "|")).toContain("Ada Alder|3|1|||yes\r\nBen Birch|2|1||es|\r\n");
});
