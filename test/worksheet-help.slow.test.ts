// What helps a pupil or an adult with a sheet: examples, hints, a second language, and a key that can be followed.
import { expect, test } from "vitest";
import { documentsOf } from "../src/materials/worksheet/documents.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { TYPE_NAMES } from "../src/puzzles/puzzle.ts";
import { puzzleFrom } from "../src/puzzles/record.ts";
import { loadWording } from "../src/templates/load.ts";
import { framesIn, make, says, textOn, textsOn } from "./support/worksheets.ts";

const [english, french] = ["en", "fr"].map((language) => loadWording(nodePlatform(), language));
const EVERY_TYPE = { types: TYPE_NAMES.join(), puzzles: TYPE_NAMES.length };
const count = (pages, pattern) => pages.map(textOn).join().match(pattern)?.length ?? 0;
const anySays = (pages, text) => pages.some((page) => says(page, text));

test("every type has its worked example, however many share a sheet", async () => {
  const pages = (await make(EVERY_TYPE)).sheets();
  expect(count(pages, /Example/g)).toBe(TYPE_NAMES.length);
  expect(pages.flatMap((page) => framesIn(page, "Figure"))).toHaveLength(2 * TYPE_NAMES.length);
  expect(says(pages[0], "Codes open the puzzles on the practice board.")).toBe(true);
});

test.each(["en", "fr", "de", "es"])(
  "in %s, level 6 takes two sides whichever type comes twice",
  async (lang) => {
    const { sheets, dealt } = await make({
      level: 6,
      count: 5,
      seed: "19",
      lang,
      paper: "letter",
      title: "Class 4",
    });
    const twice = dealt().map(
      (puzzles) => puzzles.find(({ type }, index) => type === puzzles[index + 1].type).type,
    );
    expect(new Set(twice).size).toBe(5);
    expect(sheets()).toHaveLength(10);
  },
);

test("level 4 marks the two boxes that it asks about, and says that the score counts boxes already won", async () => {
  const [page] = (await make({ level: 4 })).sheets();
  expect(textsOn(page).filter(({ text }) => text === "?")).toHaveLength(6);
  expect([says(page, "the two boxes marked “?”"), says(page, "already won")]).toEqual([true, true]);
});

test("a hint has two steps and a picture of the very puzzle, and never its answer", async () => {
  const { hints, dealt } = await make({ ...EVERY_TYPE, hints: true });
  const pages = hints();
  expect([count(pages, /Step 1: look/g), count(pages, /Step 2: count/g)]).toEqual([15, 15]);
  const pictures = pages.flatMap((page) => framesIn(page, "Figure"));
  dealt()[0].forEach(({ type, moves, line }, index) => {
    const { alt } = pictures[index];
    expect(alt.match(/\w\d+-\w\d+/g).sort()).toEqual([...moves, ...(line ? [line] : [])].sort());
    expect(alt).not.toMatch(/Thick|marked \d/);
    const steps = ["look", "count"].map((step) => english.plain(`worksheet.types.${type}.${step}`));
    for (const step of steps) expect(anySays(pages, step), step).toBe(true);
    expect(alt.includes("marked #")).toBe(steps[0].includes("#"));
    expect(steps.join()).not.toMatch(/\d|\byes\b/i);
  });
});

const ROSTER = "Name,Level,Language,Large print\nAda Alder,4,fr,\nBen Birch,4,,\nCy Cedar,1,en-US,yes\n";

test("hints are in each pupil's language and size, and each pupil's start on fresh paper with --duplex", async () => {
  const [ada, back, ben, , cy] = (await make({ hints: true, duplex: true }, ROSTER)).hints();
  expect([ada.language, says(ada, "Étape 1"), textOn(back), says(ben, "Step 1")]).toEqual([
    "fr",
    true,
    "",
    true,
  ]);
  expect(Math.min(...textsOn(cy).map(({ size }) => size))).toBe(18);
});

test("--bilingual adds the class's language to a pupil's own, and changes nobody else's sheet", async () => {
  const [plain, both] = await Promise.all(
    [{}, { bilingual: true }].map((more) => make({ hints: true, ...more }, ROSTER)),
  );
  const [own, others] = [true, false].map(
    (isAda) => (pages) => pages.filter((page) => (page.language === "fr") === isAda),
  );
  for (const words of [french, english]) {
    for (const key of ["double-cross.question", "double-cross.hint", "who-wins.question", "who-wins.hint"])
      expect(anySays(own(both.sheets()), words.plain(`worksheet.types.${key}`)), key).toBe(true);
    expect(anySays(own(both.sheets()), words.plain("worksheet.choices.leave-two"))).toBe(true);
    expect(anySays(own(both.hints()), words.plain("worksheet.types.who-wins.count"))).toBe(true);
  }
  expect(count(own(both.sheets()), /to move/g)).toBe(6);
  expect(count(own(plain.sheets()), /to move/g)).toBe(0);
  expect(others(both.sheets()).map(textOn)).toEqual(others(plain.sheets()).map(textOn));
  expect(both.dealt()).toEqual(plain.dealt());
});

test("a screen reader is told which paragraphs are in the second language", async () => {
  const [page] = (await make({ bilingual: true }, ROSTER)).sheets();
  const tagged = framesIn(page, "P").filter(({ language }) => language === "en");
  expect(anySays(tagged, "Take them all, or leave two?")).toBe(true);
  expect(anySays(tagged, "Tout prendre")).toBe(false);
});

test("hints are a file of their own, which lies with the key and not among the pupils' files", async () => {
  const { outputs } = (await make({ hints: true, split: true })).product;
  expect(outputs.at(-1)).toMatchObject({ name: "worksheet-hints.pdf", isPrivate: true });
});

test("where a pupil's answers run on, each page of the key says whose they are", async () => {
  const pages = (await make({ level: 5 }, "Name\nAda Alder\nBen Birch\n")).key();
  expect(pages.length).toBeGreaterThan(2);
  for (const page of pages) expect(textOn(page)).toMatch(/^[^+]*(Ada Alder|Ben Birch)/);
});

test("slides follow an answer with the games that explain it", async () => {
  const pages = (await make({ types: "chain-or-loop", puzzles: 1, slides: true })).slides();
  expect(pages.map((page) => textsOn(page)[0].text)).toEqual([
    "Open a chain, or the loop?",
    "Open a chain, or the loop?",
    "How it goes",
    expect.stringMatching(/^Why not the/),
  ]);
});

test("given puzzles are printed with the given note, and no word of a seed", async () => {
  const { context } = await make({});
  const puzzles = [
    { type: "finishes-box", code: "33PV5-54", line: "a2-a3" },
    { type: "count-score", code: "2V4N2-M438" },
  ].map(puzzleFrom);
  const { sheets, key, hints } = documentsOf(context, {
    pupils: [{ number: 7, name: "Ada Alder", level: 1 }],
    highest: 28,
    puzzles: 2,
    puzzlesOf: () => puzzles,
    note: () => "Week 3",
  });
  const [sheet, answers, help] = [sheets, key, hints].map((document) => [...document.pages()]);
  expect(textOn(answers[0])).toMatch(/Yes.*33PV5-54.*X:\s1, O:\s1.*2V4N2-M438/);
  for (const [page] of [sheet, answers, help]) expect(textOn(page)).toMatch(/^(?!.*Seed).*Ada Alder.*Week 3/);
});
