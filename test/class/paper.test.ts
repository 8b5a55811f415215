// The markbook and the reports, through the library and an independent reader.
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { run } from "../../src/engine/run.ts";
import { DotboxError, openClass, startClass } from "../../src/index.ts";
import { paperOf } from "../../src/materials/class/paper.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { CLASS, formatClass } from "../../src/records/class/rules.ts";
import { append } from "../../src/records/log.ts";
import { readTable } from "../../src/tables/read.ts";
import { inkOn } from "../support/pages.ts";
import { readPdf } from "../support/pdf.ts";
import { begin, marked } from "./support.ts";

const textsOf = ({ bytes }) =>
  readPdf(Buffer.from(bytes)).pages.map((page) => page.text().replace(/\s+/g, " "));

const twoWeeks = () =>
  openClass(formatClass(begin(["Ada Alder", { name: "Ben Birch", lang: "fr" }, "=1+1"])))
    .score({ "Ada Alder": 6, "Ben Birch": { wrong: [1, 2] }, "=1+1": "absent" })
    .next()
    .score({ "Ada Alder": "5/6" })
    .leave("=1+1");

test("each report is in its pupil's language, and names nobody else", async () => {
  const [ada, ben, ...rest] = textsOf((await twoWeeks().paper(["reports"])).files[0]);
  expect(ada).toMatch(/Ada Alder.*11 of 12 right.*Can do.*A step up, to puzzles about seeing chains/);
  expect(ada).not.toMatch(/Ben|Still practising|[Ll]evel/);
  expect(ben).toMatch(/Ben Birch.*4 sur 6.*À travailler encore.*gagne deux carrés/);
  expect(rest).toEqual([]);
});

test("two pupils of one name have reports that can be told apart", async () => {
  const { files } = await openClass(formatClass(begin(["Zoë Elm (1)", "Zoë Elm (2)"]))).paper(["reports"]);
  expect(textsOf(files[0]).map((text) => text.match(/\(\d\)/g))).toEqual([["(1)"], ["(2)"]]);
});

test("the markbook has each score, its chart has the hardest kind first, and a name is no formula", async () => {
  const [pdf, xlsx] = (await twoWeeks().paper(["markbook"])).files;
  expect(textsOf(pdf)[0]).toMatch(
    /Ada Alder.*92%.*=1\+1.*abs\..*left.*From 2 sheets.*?\. Win two boxes 2 of 4 wrong/,
  );
  const [scores, levels] = (await readTable(xlsx.bytes, {})).worksheets.map(({ rows }) =>
    rows.map(({ cells }) => cells),
  );
  expect(scores.slice(1)).toEqual([
    ["Ada Alder", "6", "5", "11", "12"],
    ["Ben Birch", "4", "", "4", "6"],
    ["=1+1", "absent", "", "0", "0"],
  ]);
  expect(levels[1]).toEqual(["Ada Alder", "2", "2", "3"]);
  expect(Buffer.concat(Object.values(unzipSync(xlsx.bytes))).includes("<f>")).toBe(false);
});

test.each([
  { lang: "de", paper: "letter" },
  { lang: "fr", largePrint: true },
  { lang: "es", paper: "a5", landscape: true },
])("a long term's markbook and reports keep within the margins with %j", async (options) => {
  const first = begin([
    "Ada",
    { name: "Maximiliana ".repeat(9).trim(), earlier: { level: 2, score: 4.5, outOf: 10 } },
  ]);
  const marks = { Ada: 4.5, [first.start.pupils[1].name]: { wrong: [1] } };
  const record = Array.from({ length: 14 }).reduce(
    (before) => append(CLASS, marked(before, marks), first.changes[0]),
    first,
  );
  const { files } = await run(paperOf(record.state, ["markbook", "reports"]), options, nodePlatform());
  const pages = files.flatMap(({ document }) => [...(document?.pages() ?? [])]);
  const strays = pages.flatMap((page) =>
    inkOn(page).filter(
      ({ left, top, right, bottom }) => Math.min(left, top, page.width - right, page.height - bottom) < 36,
    ),
  );
  expect([pages.length > 2, strays]).toEqual([true, []]);
});

test("the library starts a class from a list with scores, and refuses what is not its own", async () => {
  const roster = [
    { name: "Ada", level: 5, score: "6", outOf: "6" },
    { name: "Ben", level: 1 },
  ];
  const book = await startClass({ roster, maxLevel: 2, puzzles: 2, moveAfter: 1 });
  expect(book.warnings).toEqual([expect.stringContaining("starts at the top level")]);
  const later = book
    .join("Cy", { lang: "de" })
    .deal("Cy")
    .score({ Ben: 2, Cy: "wrong:1" })
    .settings({ puzzles: 3 })
    .next();
  expect(later.state.moved).toMatchObject([{ name: "Ben", to: 2 }]);
  expect(later.state.sheets.map(({ puzzles }) => puzzles.length)).toEqual([3, 3, 3]);
  expect(openClass(later.undo().text).state.pupils.map(({ scores }) => scores)).toEqual([[null], [2], [1]]);
  for (const misuse of [
    () => openClass(5),
    () => book.score({ Ada: {} }),
    () => book.set("Ada", { level: 3 }),
    () => book.deal("Zed"),
    () => book.join("Oak, Ben").join("Ben Oak"),
  ])
    expect(misuse).toThrow(DotboxError);
});
