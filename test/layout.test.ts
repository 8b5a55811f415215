import { mkdirSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { builtInTemplates } from "../src/node/package.ts";
import { DotboxError } from "../src/problem/error.ts";
import { TYPE_NAMES } from "../src/puzzles/puzzle.ts";
import { LANGUAGES } from "../src/wording/languages.ts";
import { tempFolder } from "./support/cli.ts";
import { PRINTABLES, takenBy, withNeeds } from "./support/materials.ts";
import { faultsOn, layOut } from "./support/pages.ts";

/** Setting it also tries every language on every paper. */
const { LAYOUTS } = process.env;
const RUNS = Number(LAYOUTS ?? 12);

const WORDS = ["Ana", "Club", "Schulmeisterschaft", "Nguyễn", "محمد", "สมชาย", "李", "B27"];
const text = (most, words = WORDS) =>
  fc
    .array(fc.constantFrom(...words), { minLength: 1, maxLength: 30, size: "max" })
    .map((chosen) => chosen.join(" ").slice(0, most).trim());
const wildText = (most) => text(most, [...WORDS, "Weltmeisterschaftsvorbereitung", "W".repeat(45)]);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const between = (min, max) => fc.integer({ min, max });
const grid = (least, most) =>
  fc.tuple(between(least, most), between(least, most)).map((sides) => sides.join("x"));

/** What people ask for. Any mix of these must print. */
const SENSIBLE = {
  paper: fc.constantFrom("a4", "letter", "legal", "a3"),
  landscape: fc.boolean(),
  largePrint: fc.boolean(),
  colour: fc.boolean(),
  lang: fc.constantFrom(...LANGUAGES),
  title: maybe(text(40)),
  host: maybe(text(25)),
  date: maybe(text(15)),
  details: maybe(text(60)),
  brief: fc.boolean(),
  dots: maybe(grid(4, 6)),
  players: between(2, 4),
  parts: fc.array(between(1, 6), { minLength: 1, maxLength: 7 }),
  tables: maybe(between(1, 2)),
  names: maybe(fc.array(text(25), { minLength: 1, maxLength: 2 })),
  level: between(1, 6),
  types: maybe(fc.subarray([...TYPE_NAMES], { minLength: 1 })),
  puzzles: between(1, 8),
  games: between(1, 5),
  roster: fc.constant("people.csv"),
};

/** Some mixes of these cannot fit. */
const WILD = {
  ...SENSIBLE,
  paper: fc.constantFrom("a4", "letter", "a5", "5x8in", "420x594mm"),
  title: maybe(wildText(200)),
  host: maybe(wildText(200)),
  date: maybe(wildText(40)),
  dots: maybe(fc.oneof(grid(2, 8), grid(2, 30))),
  perPage: maybe(between(1, 8)),
  names: maybe(fc.array(wildText(120), { minLength: 1, maxLength: 2 })),
};

const PAGE_SETUPS = ["a4", "letter", "legal", "a3", "a5"].flatMap((paper) =>
  [false, true].flatMap((largePrint) => [false, true].map((landscape) => ({ paper, largePrint, landscape }))),
);

/** The limits that docs/commands.md gives. */
const isTooSmall = (name, { paper, largePrint, landscape }) =>
  paper === "a5" && largePrint && (name === "tournament" || (name === "worksheet" && landscape));

/** A folder of templates in which every message is twice as long, and has a line break. */
function wordyTemplates() {
  const folder = tempFolder();
  const twice = (node) =>
    typeof node === "string"
      ? `${node}\n${node}`
      : Object.fromEntries(Object.entries(node).map(([key, child]) => [key, twice(child)]));
  mkdirSync(`${folder}/en`);
  for (const [file, source] of Object.entries(builtInTemplates("en"))) {
    writeFileSync(`${folder}/en/${file}`, JSON.stringify(twice(parse(source, { schema: "failsafe" }))));
  }
  return folder;
}

describe.each(PRINTABLES)("%s", (name) => {
  async function expectNoFaults(options, people = []) {
    // Some of the made-up names look like notes or have figures in them, so the reader is told that they are names.
    const given = { ...withNeeds(name, options), ...(options.roster && { nameColumn: "A", keepAll: true }) };
    const pages = await layOut(name, given, ["Name", ...people].join("\n"));
    expect(
      pages.flatMap((page) => faultsOn(page, options)),
      JSON.stringify(options),
    ).toEqual([]);
  }

  async function forAny(values, person, numRuns, check) {
    const people = fc.array(person, { minLength: 2, maxLength: 3 });
    const property = fc.asyncProperty(fc.record(await takenBy(name, values)), people, check);
    await fc.assert(property, { seed: 6, numRuns });
  }

  test("sensible options print, and no mark leaves the margins, is faint or small, or touches text", () =>
    forAny(SENSIBLE, text(25), RUNS, expectNoFaults));

  test("wild options print as well as that, or are refused with a hint", () =>
    forAny(WILD, wildText(120), Math.ceil(RUNS / 2), (options, people) =>
      expectNoFaults(options, people).catch((error) => {
        if (!(error instanceof DotboxError)) throw error;
        expect(error).toMatchObject({ exitCode: 2, hint: expect.stringMatching(/\w/) });
      }),
    ));

  test("far longer wording wraps, and touches nothing", async () => {
    const own = await takenBy(name, { types: "finishes-box,box-run,count-chains" });
    await expectNoFaults({ templates: wordyTemplates(), paper: "a3", ...own });
  });

  test.each(["a4", "letter"])("the longest texts and names still fit on %s", async (paper) => {
    const long = "Wolfeschlegelsteinhausen ".repeat(8).trim();
    const options = await takenBy(name, { paper, title: long, host: long, date: long, roster: "people.csv" });
    await expectNoFaults(options, [long.slice(0, 120), "W".repeat(120)]);
  });

  test("the defaults fit every named paper, either way up and in large print", async () => {
    for (const [index, setup] of PAGE_SETUPS.entries()) {
      if (isTooSmall(name, setup)) continue;
      // The tightest pages are tried in every language. On the others, languages take turns.
      const isTightest = setup.paper === "a5" && setup.largePrint;
      const inTurn = LANGUAGES[(index + Math.floor(index / 4)) % LANGUAGES.length];
      for (const lang of LAYOUTS || isTightest ? LANGUAGES : [inTurn])
        await expectNoFaults({ ...setup, lang });
    }
  });
});
