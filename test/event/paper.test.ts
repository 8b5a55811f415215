import Papa from "papaparse";
import { expect, test } from "vitest";
import { collect } from "../../src/basics/bytes.ts";
import { run } from "../../src/engine/run.ts";
import { paperOf } from "../../src/materials/event/paper.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { final, finish, leave, next, rename } from "../../src/records/event/changes.ts";
import { inProject } from "../support/cli.ts";
import { inkOn, layOut } from "../support/pages.ts";
import { textOn } from "../support/printed.ts";
import { begin, complete, played } from "./events.ts";

const names = [
  "Ada (1)",
  "Ada (2)",
  "Éloïse de la Tour-Maubourg",
  "W".repeat(120),
  "李",
  "Ben",
  "Cy",
  "Dee",
  "Eli",
];
const players = names.map((name, index) => ({
  name,
  section: index < 5 ? "Under 9" : "Under 11",
  team: ["Oakfield", "Riverside", "St Aspen’s Church of England Voluntary Aided Primary"][index % 3],
}));
const league = complete(next(complete(begin(players, { rounds: 2 }), ({ table }) => 4 + table)));
const event = finish(complete(final(leave(league, "Eli"), 2)));

async function filesOf(record, pieces, options = {}, publishing = {}) {
  return (await run(paperOf(record, pieces, publishing), options, nodePlatform())).files;
}

const pagesOf = async (pieces, options, record = event) =>
  (await filesOf(record, pieces, options)).flatMap(({ document }) => [...document.pages()]);

const textsOf = async (record, piece, options) => (await pagesOf([piece], options, record)).map(textOn);

const ALL = [1, 3, "table-signs", "bracket", "badges", "standings", "certificates"];

test("a certificate gives the real place and the boxes really won, and only to those who played", async () => {
  const texts = await textsOf(finish(played(["A7B C+D E6F G", "-D A5C G5E B3F"])), "certificates");
  expect(texts.map((text) => /awarded to (.*) Date/.exec(text)[1].replace(/^(\w) \d /, "$1 "))).toEqual([
    "G for first place with 5 boxes in all",
    "A for second place with 12 boxes in all",
    "E for third place with 9 boxes in all",
    "C for 4th place with 3 boxes in all",
    "F for 5th place with 7 boxes in all",
    "B for 6th place with 4 boxes in all",
  ]);
});

test("each section has its own first place, each team a certificate, and no name its number", async () => {
  const texts = await textsOf(event, "certificates");
  expect(texts.filter((text) => /first place Under/.test(text))).toHaveLength(2);
  expect(texts.filter((text) => text.includes("as a team"))).toHaveLength(3);
  expect(texts.filter((text) => /to Ada .*place/.test(text) && !text.includes("("))).toHaveLength(2);
});

test.each([
  [11, "en", "11th place"],
  [21, "en", "21st place"],
  [22, "en", "22nd place"],
  [103, "en", "103rd place"],
  [4, "de", "4. Platz"],
])("place %i is spelt in %s as %s", async (rank, lang, text) => {
  expect(textOn((await layOut("certificate", { rank, lang }))[0])).toContain(text);
});

test("the standings give every score, mark who left, and explain the tie-breaks", async () => {
  expect((await textsOf(played(["A7B C5D", "-B A5C D"]), "standings"))[0]).toMatch(
    /after round 2.* 1 A 4 3 12 2 C 2 6 8 3 D 2 4 7 4 B \(left\) 0 4 1 .*Level on points/,
  );
  const texts = await textsOf(event, "standings");
  expect(texts.map((text) => /Final standings (Under \d+|Teams)/.exec(text)[1])).toEqual([
    "Under 9",
    "Under 11",
    "Teams",
  ]);
});

test("a round's lists and sheets name their section and stage, with tables numbered through the hall", async () => {
  const texts = await textsOf(event, 3);
  expect(texts.map((text) => /(Under \d+).*Final/.exec(text)[1])).toEqual([
    "Under 9",
    "Under 11",
    "Under 9",
    "Under 11",
  ]);
  expect(texts[3]).toMatch(/Table 2 .*decider/);
});

test("a table's sign has the title, and a badge its player and a box for each round", async () => {
  expect((await textsOf(event, "table-signs", { title: "Spring Cup" }))[0]).toContain("Spring Cup");
  const text = (await textsOf(league, "badges")).join();
  expect(text.match(/Your table in each round 1 2(?! 3)/g)).toHaveLength(players.length);
  expect(text).toMatch(/Cy Under 11.*Oakfield/);
});

test.each([2, 5, 16, 40, 300])(
  "a bracket of %i holds each player, with room to write in the rest",
  async (size) => {
    const pages = await pagesOf(["bracket"], {}, begin(size, { system: "knockout" }));
    const text = pages.map(textOn).join(" ");
    expect(new Set(text.match(/P\d+/g)).size).toBe(size);
    expect(text.match(/Winner/g)).toHaveLength(1);
    expect(pages.length).toBeLessThanOrEqual(Math.ceil(size / 8) + 1);
  },
);

async function exported(record, publishing) {
  const files = await filesOf(record, ["results"], { title: "<i>Cup</i>" }, publishing);
  return Promise.all(files.map(async (file) => Buffer.from(await collect(file.chunks())).toString()));
}

test("the results hold the cross-table, and names stay text in both files", async () => {
  const hostile = rename(rename(played(["A7B C+D"]), "A", "=1+1"), "B", "<script>B");
  const [html, csv] = await exported(hostile);
  expect(
    Papa.parse(csv.trim())
      .data.slice(0, 3)
      .map((cells) => cells.join("|")),
  ).toEqual([
    "Place|Player|Section|Team|Points|Opponents|Boxes|Left|Round 1: Opponent|Round 1: Points|Round 1: Boxes",
    "1|C|||2|2|4||D|2|4",
    "2|'=1+1|||2|0|7||<script>B|2|7",
  ]);
  expect(html).not.toMatch(/<script|<i>|src=|href=/);
  expect(html).toContain("<b>Won</b><small>7–1 v 3</small>");
  expect(html).toContain("This page holds players’ names.");
});

test("short names leave no family name in either file", async () => {
  const list = ["Ada May Alder", "Ada Aspen", "Birch, Ben", "Martin King, Jr.", "王小明", "Cher"];
  for (const text of await exported(complete(begin(list)), { shortNames: true })) {
    expect(text).not.toMatch(/Alder|Aspen|Birch|King|小明/);
    for (const name of ["Ada A. (1)", "Ada A. (2)", "Ben B.", "Martin K.", "Cher"])
      expect(text).toContain(name);
  }
});

test("a long name in the standings can still be read from a step away", async () => {
  const [page] = await pagesOf(["standings"]);
  expect(inkOn(page).find(({ text }) => text?.startsWith("WWW")).size).toBeGreaterThan(11);
});

test.each([
  { lang: "de", paper: "letter", largePrint: true },
  { lang: "fr", paper: "a5" },
  { lang: "es", paper: "a2", landscape: true },
])("all of the paper keeps within the margins: %o", async (options) => {
  for (const page of await pagesOf(ALL, options)) {
    const gaps = inkOn(page).map(({ left, top, right, bottom }) =>
      Math.min(left, top, page.width - right, page.height - bottom),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(42.5);
  }
});

test("a table's sign takes a whole sheet, even when the other paper is cut", async () => {
  const [[whole], [cut]] = await Promise.all([1, 4].map((up) => pagesOf(["table-signs"], { up })));
  expect([cut.width, cut.height]).toEqual([whole.width, whole.height]);
});

test("every page has the logo and the link", async () => {
  const brand = { logo: inProject("test/logos/rgb.jpg"), link: "https://example.org/club" };
  for (const page of await pagesOf(ALL, brand)) {
    expect(inkOn(page).map(({ kind }) => kind)).toEqual(expect.arrayContaining(["image", "barcode"]));
    expect(textOn(page)).toContain("example.org/club");
  }
});

test("a certificate stands alone: blank, or one for each name", async () => {
  expect(await layOut("certificate", {})).toHaveLength(1);
  const pages = await layOut("certificate", { names: "Ada,Ben", award: "For the longest chain" });
  expect(pages.map((page) => /to (.*) Date/.exec(textOn(page))[1])).toEqual([
    "Ada For the longest chain",
    "Ben For the longest chain",
  ]);
});
