import { expect, test } from "vitest";
import { make } from "../../src/index.ts";
import { givenPeople } from "../../src/roster/people.ts";
import { project } from "../release/project.ts";
import { dotbox } from "../support/cli.ts";
import { fixture, read, refusal, summarise } from "./reading.ts";

const NAMED = fixture("named-levels.csv");

test("named levels need a meaning only on a worksheet", async () => {
  expect((await read(NAMED)).people[0]).toEqual({
    name: "Ada Alder",
    level: null,
    levelName: "Support",
    row: 2,
    place: { file: "class.csv", row: 2 },
  });
  expect((await make("tournament", { roster: NAMED })).files).not.toEqual([]);
  await expect(make("worksheet", { roster: NAMED })).rejects.toMatchObject({
    message: expect.stringContaining('"Support", "Core", "Extension"'),
    hint: expect.stringContaining('--levels "Support=1,Core=2,Extension=3"'),
    problems: [{ option: "levels" }],
  });
  expect(await refusal(NAMED, { levels: { Support: 1, Core: 2 } })).toMatch(/"Extension" in row 4/);
  expect(summarise(await read("Name,Level\nAda,CORE\nBen,3\nCy,7", { levels: { Core: 2, 7: 1 } }))).toBe(
    "Ada=2 | Ben=3 | Cy=1",
  );
});

test.each(["Core", "Core=9", "=1", "Core=1,core=2"])("--levels %s is refused", async (levels) => {
  await expect(make("worksheet", { roster: NAMED, levels })).rejects.toMatchObject({
    problems: [{ option: "levels" }],
  });
});

test("further columns are found by heading or by choice", async () => {
  const further = {
    score: { headings: ["Mark", "score"] },
    outOf: { column: "C" },
    lang: { headings: ["Language"] },
  };
  const { people, columns } = await read("Name,Level,Out of,Score\nAda,2,6,5", { further });
  expect([people[0].cells, columns.further]).toEqual([
    { score: "5", outOf: "6" },
    { score: "D", outOf: "C" },
  ]);
});

test("bytes and people give the same sheets", async () => {
  const options = { seed: "oak", puzzles: 1, levels: "Core=1" };
  const [fromBytes, fromPeople] = await Promise.all([
    make("worksheet", { ...options, roster: Buffer.from("Name,Level\nAda Alder,Core") }),
    make("worksheet", { ...options, roster: [{ name: "Ada Alder", level: 1 }] }),
  ]);
  expect(fromPeople.files).toEqual(fromBytes.files);
});

test("people are taken as they are", () => {
  expect(givenPeople([{ name: "Total, Test", score: 4, secret: "x" }], { further: { score: {} } })).toEqual([
    { name: "Total, Test", level: null, row: 1, cells: { score: "4" } },
  ]);
});

test.each([
  [[], /is empty/],
  [[{ name: "Ada" }, {}], /name in row 2 is missing/],
  [[{ name: "Ada\x1b[2J" }], /cannot be printed/],
  [[{ name: "W".repeat(121) }], /longer than 120/],
  [[{ name: "Ada", level: 9 }], /the level 9/],
  [["class.csv"], /not allowed/],
])("the people %j are refused", async (roster, message) => {
  await expect(make("worksheet", { roster })).rejects.toMatchObject({
    problems: [{ option: "roster" }],
    message: expect.stringMatching(message),
    hint: expect.not.stringContaining("undefined"),
  });
});

test("a config's roster is a path", () => {
  const cwd = project({ "dotbox.yaml": "outputs: [{ make: worksheet, roster: [{ name: Ada }] }]" });
  expect(dotbox("build", { cwd }).stderr).toMatch(/roster: a list is not allowed/);
});
