import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LESSONS } from "../../src/materials/lessons/course.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { builtInMessages } from "../../src/templates/load.ts";
import { LANGUAGES } from "../../src/wording/languages.ts";
import { refusal, succeed } from "../support/cli.ts";
import { documentsOf } from "../support/materials.ts";
import { faultsOn, inkOn } from "../support/pages.ts";
import { readPdf } from "../support/pdf.ts";
import { dotsOn, fullness, MM, textOn } from "../support/printed.ts";
import { english, numbersIn } from "./claims.ts";

const KINDS = ["plan", "sheet", "slides", "support", "stretch"];
const ALL = "1,2,3,4,5,6,7,8,9";
const course = LESSONS.map((lesson) => lesson());

/** Ink is checked by the box around each mark, and the boxes of a triangle's slanting sides cover its letter. */
const faultsIn = (pages, look) =>
  pages.flatMap((page) => {
    const hasTriangles = inkOn(page).some(({ from, to }) => from && from.x !== to.x && from.y !== to.y);
    return faultsOn(page, look).filter((fault) => !(hasTriangles && fault === "X touches stroke"));
  });

/** Each lesson's pages, by kind of file. A file is laid out when it is asked for. */
async function lessonsOf(options) {
  const { documents } = await documentsOf("lessons", options);
  return Array.from({ length: documents.length / KINDS.length }, (_, index) => (kind) => [
    ...documents[index * KINDS.length + KINDS.indexOf(kind)].document.pages(),
  ]);
}

test.each(LANGUAGES)("%s has the numbers of English, and cites its own curriculum", (lang) => {
  const messages = builtInMessages(nodePlatform(), lang);
  for (const key of Object.keys(english).filter((each) => /^lessons\.(?!.*curriculum)/.test(each)))
    expect(numbersIn(messages[key]), key).toEqual(numbersIn(english[key]));
  for (const [index, { number, name, ages }] of course.entries()) {
    expect(numbersIn(messages[`lessons.form.options.lessons.choices.${index + 1}`])).toEqual([
      number,
      ...ages,
    ]);
    expect(messages[`lessons.${name}.curriculum`]).toMatch(
      { fr: /^France/, de: /^KMK/, es: /^España/ }[lang] ?? /^Common Core/,
    );
  }
});

// Letter is the tighter paper, and German the longest language.
const SETUPS = process.env.LAYOUTS
  ? LANGUAGES.flatMap((lang) => ["a4", "letter"].map((paper) => ({ lang, paper })))
  : [{ lang: "de", paper: "letter" }];

test.each(SETUPS)(
  "in $lang on $paper, every file keeps to its pages and fills them cleanly",
  async (setup) => {
    for (const [index, pagesOf] of (await lessonsOf({ lessons: ALL, title: "4B", ...setup })).entries()) {
      const [plan, sheet, slides, support, stretch] = KINDS.map(pagesOf);
      const counts = [plan, sheet, slides, support, stretch].map(({ length }) => length);
      expect(counts, `lesson ${index + 1}`).toEqual([
        expect.toBeOneOf([2, 3]),
        2,
        15 + course[index].game.moves.length,
        1,
        1,
      ]);
      expect(Math.min(...sheet.map(fullness)), `lesson ${index + 1}`).toBeGreaterThan(0.75);
      expect(faultsIn([plan, sheet, slides, support, stretch].flat(), {})).toEqual([]);
    }
  },
);

test("in large print, every lesson's pages are clean, and the dots to draw on are 4 mm across", async () => {
  for (const pagesOf of await lessonsOf({ lessons: ALL, largePrint: true, lang: "de" })) {
    const sheets = ["sheet", "support", "stretch"].flatMap(pagesOf);
    expect(faultsIn([...pagesOf("plan"), ...sheets], { largePrint: true })).toEqual([]);
    expect(Math.min(...sheets.flatMap(dotsOn).map(({ radius }) => 2 * radius))).toBeGreaterThan(4 * MM);
    // No page opens with pictures whose instructions are on the page before.
    expect(sheets.map(textOn).filter((text) => !/ \d\. \p{Lu}/u.test(text))).toEqual([]);
  }
});

test("the slides play a game one line at a time, where the plan says that they do", async () => {
  const [pagesOf] = await lessonsOf({ lessons: 5 });
  const [plan, slides] = ["plan", "slides"].map((kind) => pagesOf(kind));
  const [, first, last] = /on slides (\d+)–(\d+)/.exec(plan.map(textOn).join(" ")).map(Number);
  const game = slides.slice(first - 1, last);
  const lines = game.map((page) => inkOn(page).filter(({ kind }) => kind === "stroke").length);
  expect(lines).toEqual(lines.map((_, index) => lines[0] + index));
  expect(game.slice(0, 5).map((page) => textOn(page).replace(/ Lesson 5.*/, ""))).toEqual([
    expect.stringMatching(/X has opened the short chain/),
    expect.stringMatching(/O wins a box, and goes again\. X has 0\. O has 1\.$/),
    expect.stringMatching(/O closes the far end, and gives two\./),
    expect.stringMatching(/X wins two boxes with one line.*X has 2\. O has 1\.$/),
    expect.stringMatching(/X draws a third side\./),
  ]);
  expect(textOn(game.at(-1))).toMatch(/won 6 to 2\. X has 2\. O has 6\./);
  const [, number] = /Three chains Slide (\d+)/.exec(plan.map(textOn).join(" "));
  expect(textOn(slides[number - 1])).toMatch(/^ 3\. Three chains You are O/);
});

test("no answer is shown with an empty grid", async () => {
  const [pagesOf] = await lessonsOf({ lessons: 4 });
  const talk = pagesOf("slides").find((page) => textOn(page).includes("Talk it over"));
  expect([textOn(talk), dotsOn(talk)]).toEqual([expect.stringContaining("takes the last chain"), []]);
});

describe("with a roster", () => {
  const roster = Buffer.from(
    "Name,Language,Large print\nAda Alder,,\nBen Birch,French,\nCy Cedar,de,yes\nDee Dogwood,fr,\n",
  );

  test("each pupil gets whole sheets of paper, under their name and in their language and size", async () => {
    const { documents } = await documentsOf("lessons", { lessons: 7, roster });
    const pages = [...documents[1].document.pages()];
    const starts = pages.flatMap(({ bookmark }, index) =>
      bookmark ? [[bookmark, index % 2, pages[index].language]] : [],
    );
    expect(starts).toEqual([
      ["Ada Alder", 0, "en"],
      ["Ben Birch", 0, "fr"],
      ["Cy Cedar", 0, "de"],
      ["Dee Dogwood", 0, "fr"],
    ]);
    const pdf = readPdf(await documents[1].pdf());
    expect(pdf.text()).toMatch(
      /Strips.*Ada Alder.*Short trays.*Des bandes.*Ben Birch.*Streifen.*Cy Cedar.*Dee Dogwood/,
    );
    const smallest = (page) => Math.min(...inkOn(page).flatMap(({ size }) => size ?? []));
    expect([smallest(pages[2]) < 18, smallest(pages[4]), textOn(pages[1])]).toEqual([
      true,
      18,
      expect.stringMatching(/^ Ada Alder/),
    ]);
  });

  test("support and stretch come unnamed, once in each version, and the teacher's files stay as they are", async () => {
    const [[named], [plain]] = [await lessonsOf({ lessons: 7, roster }), await lessonsOf({ lessons: 7 })];
    const support = named("support").map(textOn).join(" ");
    expect(support.match(/first steps|premiers pas|Erste Schritte/g)).toEqual([
      "first steps",
      "premiers pas",
      "Erste Schritte",
    ]);
    expect(support).not.toMatch(/Alder|Birch|Cedar/);
    expect(named("plan").map(textOn)).toEqual(plain("plan").map(textOn));
  });
});

test("--lessons picks some, and only the plan has the answers", () => {
  const { path } = succeed("lessons --lessons 3,3");
  expect(readdirSync(path("lessons"))).toEqual(KINDS.map((kind) => `lesson-3-${kind}.pdf`).sort());
  const [plan, sheet, stretch] = ["plan", "sheet", "stretch"].map((kind) =>
    readPdf(readFileSync(path(`lessons/lesson-3-${kind}.pdf`))).text(),
  );
  expect(plan).toMatch(
    /Ages 8 to 11.*50 minutes.*3\.MD\.C\.7.*Lines 4 12 24 40 60.*142.*Stretch.*37, 32 and 31/,
  );
  expect(sheet).toMatch(/Name.*Grow the square.*area.*Before you go/);
  expect(`${sheet} ${stretch}`).not.toMatch(/60|142|37/);
  expect(refusal("lessons --lessons 1,10")).toMatch(/no lesson "10".*1 to 9/s);
});

test("no line of a plan or its slides is only the numbers that end a sentence", async () => {
  const [pagesOf] = await lessonsOf({ lessons: 3 });
  const ink = ["plan", "slides"].flatMap(pagesOf).flatMap((page) => inkOn(page));
  expect(ink.filter(({ text }) => /^\d+(,\s\d+|[.?])$/.test(text))).toEqual([]);
});

test("a paragraph that is taller than the page runs on", async () => {
  const [pagesOf] = await lessonsOf({ lessons: 2, paper: "a6", largePrint: true });
  expect(pagesOf("plan").map(textOn).join("")).toMatch(/The two scores are parts.*game is played/);
});

test.each([["0"], ["two"], ["1-3"], [","], [[]]])("%j names no lesson", async (lessons) => {
  await expect(documentsOf("lessons", { lessons })).rejects.toThrow(/no lesson/i);
});
