import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/wording/languages.ts";
import { inProject } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { inkOn } from "./support/pages.ts";
import { MM, textOn } from "./support/printed.ts";

/** The pages of each of a kit's PDFs, by its file's name without the extension. */
async function kit(options) {
  const job = await run("kit", options);
  const documents = job.files.filter(({ document }) => document);
  const pages = Object.fromEntries(
    documents.map(({ name, document }) => [name.slice(0, -4), [...document.pages()]]),
  );
  return { ...job, pages, text: (name) => pages[name].map(textOn).join(" ") };
}

const gridsIn = (text) => [...new Set(text.match(/\d+ × \d+/g))].sort();

const EVERY_HEADING = {
  title: "Weekend Workshop Marathon Welcome Week",
  host: "Wilhelmina Mowbray",
  date: "Wednesday 24 March, 6 pm",
  logo: inProject("test/logos/rgb.jpg"),
  link: "https://example.org/games-night",
  tables: 1,
};

describe("a kit agrees with itself", () => {
  test.each([
    {},
    { plan: "hour", tables: 2 },
    { plan: "evening", dots: 4, players: 3, lang: "de", tables: 1 },
    { dots: "5x4", parts: "2,4,1", lang: "fr" },
    { parts: "5,6", lang: "es" },
    { dots: 25 },
  ])("with %j", async (options) => {
    const { pages, text, files } = await kit(options);
    const card = text("host-card");
    expect(gridsIn(card)).toEqual(gridsIn(`${text("session-sheet")} ${text("score-sheet")}`));
    for (const { document } of files.filter((file) => file.document)) {
      expect(card).toContain(document.name);
      expect(textOn([...document.pages()][0])).toContain(document.name);
    }
    expect("run-sheet" in pages).toBe("tables" in options);
  });

  test("each part has a game of its own, under its number on the card", async () => {
    const { text, pages } = await kit({ plan: "evening" });
    expect(pages["session-sheet"].map(textOn)).toEqual([
      expect.stringMatching(/3 × 3.*Part 1: Four boxes.*Part 2: Swap.*Part 3: Explain.*Extra game/),
      expect.stringMatching(/4 × 4.*Part 4: Challenge Scores add up to 9/),
    ]);
    expect(text("score-sheet")).toMatch(
      /Part 5: A full game.*Part 6: Change.*Part 7: Change.*Part 8: Change/,
    );
    expect(text("host-card")).toMatch(
      /grids on the Session sheet.*Take the Score sheet.*6–8 Change partners.*15 minutes each/,
    );
  });

  test("the start passes on from a part's game to the extra ones", async () => {
    const [, challenge] = (await kit({ plan: "evening" })).pages["session-sheet"];
    const [first, second] = inkOn(challenge).filter(({ text }) => text === "starts");
    expect(first.top).toBeGreaterThan(second.top);
  });

  test("the grids for a challenge and for more support say what they are for", async () => {
    const { text } = await kit({ dots: 5 });
    expect(text("session-sheet")).toMatch(/5 × 5.*Part 1.*6 × 6.*A challenge.*3 × 3.*More support/);
  });
});

test.each(LANGUAGES.flatMap((lang) => ["a4", "letter"].map((paper) => [lang, paper])))(
  "in %s on %s, an evening with every heading option keeps each side to its page",
  async (lang, paper) => {
    const { pages, warnings, said } = await kit({ plan: "evening", lang, paper, ...EVERY_HEADING });
    expect(
      textOn(pages["score-sheet"][0]).match(/(Parte?|Étape|Teil) \d/g),
      "four games share a page",
    ).toHaveLength(4);
    expect(["host-card", "rules", "run-sheet"].map((name) => pages[name].length)).toEqual([2, 2, 1]);
    expect([warnings(), said]).toEqual([[], ""]);
    expect(textOn(pages["host-card"][0]), "the last part is on the front").toContain("6–8");
  },
);

test.each([
  ["de", "evening"],
  ["fr", "short"],
])("in %s, large print gives the %s plan a card of two sheets, and big dots", async (lang, plan) => {
  const { pages } = await kit({ plan, lang, paper: "letter", largePrint: true, ...EVERY_HEADING });
  expect(pages["host-card"]).toHaveLength(4);
  expect(textOn(pages["host-card"][0]), "the last rule is on page 1").toMatch(/Unentschieden|match nul/);
  for (const [name, count] of [
    ["session-sheet", 9],
    ["score-sheet", 36],
  ])
    expect(
      inkOn(pages[name][0]).filter(({ kind, radius }) => kind === "disc" && radius >= 2 * MM),
    ).toHaveLength(count);
});

test("each table's grids are on sheets of their own", async () => {
  const { pdf, names } = await run("kit", { tables: 2, dots: 4 });
  const { pages, bookmarks } = await pdf(names.indexOf("session-sheet.pdf"));
  expect(Object.fromEntries(bookmarks)).toEqual({ "Table 1": 0, "Table 2": 4 });
  expect(pages.map((page) => /Table ?(\d)/.exec(page.text())[1]).join("")).toBe("11112222");
});

test("the run sheet has what to bring, a briefing, a timetable and what to do if", async () => {
  const { text } = await kit({ plan: "hour", tables: 7, players: 3, dots: 4 });
  expect(text("run-sheet")).toMatch(
    /7 tables · 45 minutes.*21 pencils.*for 3 players.*two minutes.*Most boxes wins.*0:00 Nine boxes.*0:10 Challenge “Move on to 5 × 5.*0:15 A full game.*0:30 Change partners.*From table 7.*0:45 Finish.*late\?.*table is short\?.*early\?.*tie/,
  );
  expect((await kit({ tables: 2 })).text("run-sheet")).toMatch(/odd number\?.*new starter\.$/);
});

test.each([
  [
    { people: 13, minutes: 20 },
    /7 tables of 2\. The plan: Four boxes, Swap the start, Explain the extra turn\..*29 sheets/s,
    "20 minutes",
  ],
  [
    { people: 12, minutes: 60, players: 3, dots: 4 },
    /4 tables of 3\..*Challenge, A full game, Change partners\.\n.*21 sheets/s,
    "60 minutes",
  ],
  [{ people: 2, minutes: 120 }, /1 table of 2\..*Swap the start.*Change partners/, "120 minutes"],
])("%j works out the tables and the plan, as one file", async (options, told, length) => {
  const { names, said, pages } = await kit({ ...options, plan: "auto", combine: true });
  expect(names).toEqual(["kit.pdf"]);
  expect(said).toMatch(told);
  expect(textOn(pages.kit[0])).toContain(length);
});

test("people and tables together are refused", () =>
  expect(run("kit", { people: 8, tables: 4 })).rejects.toThrow("--people and --tables"));

test("a full heading keeps a date and a size whole, and goes below the logo if it must", async () => {
  const { pages } = await kit({ ...EVERY_HEADING, largePrint: true });
  for (const name of ["host-card", "score-sheet"]) {
    const ink = inkOn(pages[name][0]);
    const logo = ink.find(({ kind }) => kind === "image");
    const holding = (words) => ink.find(({ text }) => text?.replace(/\s/g, " ").match(words));
    expect(holding(/^Wednesday 24 March, 6 pm$/).top).toBeGreaterThan(logo.bottom);
    expect(holding(/^\d × \d dots, \d+ boxes$/)).toBeDefined();
  }
});
