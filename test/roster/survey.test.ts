import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { surveyRoster } from "../../src/roster/read.ts";
import { inProject, succeed } from "../support/cli.ts";
import { fixture, read, summarise } from "./reading.ts";

test("a survey has the rows, the guesses and who was left out", async () => {
  expect(await surveyRoster(fixture("ticket-list.csv"))).toMatchObject({
    header: 1,
    encoding: "utf-8",
    columns: { name: ["C", "D"] },
    skipped: [{ row: 4, name: "Gus Gum", reason: { key: "roster.problems.reasons.gone" } }],
  });
  expect((await surveyRoster(fixture("worksheets.xlsx"))).sheets).toEqual([
    "Read me",
    "Last year",
    "4B",
    "4C",
  ]);
  expect(await surveyRoster(Buffer.from("Ada,Alder"))).toMatchObject({
    rows: [{ number: 1, cells: ["Ada", "Alder"] }],
    refusal: { problems: [{ key: "roster.problems.unclear-names", option: "nameColumn" }] },
  });
});

test("a command says what it took, unless it is quiet", () => {
  const run = (flags) =>
    succeed(`tournament --roster - ${flags}`, { input: fixture("windows-1252-semicolons.csv") }).stderr;
  expect(run("")).toMatch(
    /^Roster: 2 people, "Søren Ask" to "Zoë O’Larch": names from column A.\n.*read as windows-1252, which gives "Søren Ask".*--encoding.*\n$/,
  );
  expect(run("--quiet")).toBe("");
});

test("the reader needs nothing of Node's", async () => {
  const options = { bundle: true, platform: "browser", globalName: "roster", write: false } as const;
  const [{ text }] = buildSync({ ...options, entryPoints: [inProject("src/roster/read.ts")] }).outputFiles;
  const page = createContext({ TextDecoder, TextEncoder, Uint8Array, atob });
  runInContext(text, page);
  for (const file of ["simple.xlsx", "old-format.xls", "windows-1252-semicolons.csv", "html-entities.csv"])
    expect(summarise(await page.roster.surveyRoster(fixture(file)))).toBe(
      summarise(await read(fixture(file))),
    );
});
