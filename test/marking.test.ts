import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHOICES } from "../src/materials/worksheet/answers.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { LEVELS } from "../src/puzzles/puzzle.ts";
import { loadWording } from "../src/templates/load.ts";
import { mm } from "../src/typeset/frame/units.ts";
import { workOut } from "./puzzles/checker.ts";
import { dotbox, refusal, succeed, tempFolder } from "./support/cli.ts";
import { inkOn } from "./support/pages.ts";
import { framesIn, make, says, textOn, textsOn } from "./support/worksheets.ts";

const words = loadWording(nodePlatform(), "en");

/** The picture of a puzzle is the one whose description has just its lines. */
const pictureOn = (page, { moves, line }) =>
  framesIn(page, "Figure").find(
    ({ alt }) =>
      String(alt.match(/\w\d+-\w\d+/g).sort()) === String([...moves, ...(line ? [line] : [])].sort()),
  );

function pitchOf(picture) {
  const [first, second] = inkOn(picture).filter(({ kind }) => kind === "disc");
  return second.left - first.left;
}

test.each([
  { level: 1, paper: "letter", largePrint: true, pitch: 15 },
  { level: 2, paper: "a4", largePrint: true, pitch: 15 },
  { level: 4, paper: "a4", largePrint: true, pitch: 15 },
  { level: 5, paper: "letter", largePrint: true, pitch: 15 },
  { level: 4, paper: "a5", largePrint: true, pitch: 9 },
  { level: 3, paper: "a4", puzzles: 26, pitch: 9 },
])("each puzzle has a big grid and its question on its page: %j", async ({ pitch, ...options }) => {
  const { sheets, dealt } = await make(options);
  const pages = sheets();
  for (const puzzle of dealt()[0]) {
    const page = pages.find((each) => pictureOn(each, puzzle));
    expect(says(page, words.plain(`worksheet.types.${puzzle.type}.question`))).toBe(true);
    expect(pitchOf(pictureOn(page, puzzle))).toBeGreaterThan(mm(pitch));
  }
});

test.each(["en", "de"])("level 4 on A5 is one sheet of paper a pupil, in %s", async (lang) => {
  expect((await make({ level: 4, paper: "a5", count: 2, lang })).sheets()).toHaveLength(4);
});

test("on very large paper, grids and dots grow with the words", async () => {
  const [[usual], [large]] = [(await make({})).sheets(), (await make({ paper: "594x841mm" })).sheets()];
  const sizes = (page) => {
    const picture = framesIn(page, "Figure").at(-1);
    return [
      pitchOf(picture),
      inkOn(picture).at(-1).radius,
      ...textsOn(page)
        .slice(-2)
        .map(({ size }) => size),
    ];
  };
  expect(large.width).toBeCloseTo(mm(594));
  expect(Math.min(...sizes(large).map((size, index) => size / sizes(usual)[index]))).toBeGreaterThan(2.5);
});

test("a sheet has a box for its score, and the host is its teacher", async () => {
  const { sheets, key } = await make({ host: "Ms Alder", puzzles: 4 });
  expect(says(sheets()[0], "Score / 4")).toBe(true);
  for (const [page] of [sheets(), key()]) expect(says(page, "Teacher: Ms Alder")).toBe(true);
});

const classOf = (size, levels) =>
  [
    "Name,Level",
    ...Array.from(
      { length: size },
      (_, n) => `Ada Featherstonehaugh-${"abcdefg"[n % 7]},${levels[n % levels.length]}`,
    ),
  ].join("\n");

const numbersIn = (text) => (text.match(/[1-9]\d*/g) ?? []).map(Number);

function expectAnswer(cell, puzzle, number = "") {
  const { type, answer } = puzzle;
  const text = textOn(cell).trim().slice(number.length).trim();
  expect(textOn(cell).trim()).toMatch(new RegExp(`^${number}`));
  if (CHOICES[type]) expect(text).toBe(words.plain(`worksheet.choices.${workOut(puzzle).reason.key}`));
  if (answer.lines) {
    const [picture] = framesIn(cell, "Figure");
    const weights = inkOn(picture).flatMap(({ weight }) => weight ?? []);
    expect(picture.alt).toContain(`Thick: ${answer.lines.join(", ")}.`);
    expect(weights.filter((weight) => weight >= 4 * Math.min(...weights))).toHaveLength(answer.lines.length);
    expect(Math.min(...weights)).toBeGreaterThanOrEqual(0.75);
    expect(pitchOf(picture)).toBeGreaterThan(mm(3));
  } else if ("yes" in answer) expect(text).toBe(words.plain(`worksheet.${answer.yes ? "yes" : "no"}`));
  else expect(numbersIn(text)).toEqual(Object.values(answer).flat().filter(Boolean));
}

const cellsIn = (pages) =>
  pages.flatMap((page) => framesIn(page, "TR").slice(1)).map((row) => framesIn(row, "TD"));

test("the table shows every right answer of a class, with lines as pictures", async () => {
  const { key, dealt } = await make({ key: "table" }, classOf(6, LEVELS));
  const rows = cellsIn(key());
  expect(rows).toHaveLength(6);
  dealt().forEach((puzzles, row) => {
    expect(textOn(rows[row][0])).toContain(`Sheet ${row + 1}`);
    for (const [column, puzzle] of puzzles.entries()) expectAnswer(rows[row][column + 1], puzzle);
    expect(textOn(rows[row][7])).toBe(" / 6");
  });
});

test.each(LEVELS)("the table marks a class of 28 at level %i from three pages at most", async (level) => {
  for (const [paper, lang] of [
    ["letter", "en"],
    ["letter", "fr"],
    ["a4", "de"],
    ["a4", "es"],
  ]) {
    // The longest words under a picture are those of leaving boxes, which two puzzles of this type always bring.
    const types = level === 6 ? "leave-four,chain-or-loop,losing-line" : undefined;
    const options = { key: "table", same: true, types, paper, lang, title: "Class 4", host: "Ms Alder" };
    expect((await make(options, classOf(28, [level]))).key().length).toBeLessThanOrEqual(3);
  }
});

test.each([{ puzzles: 19 }, { dots: 12 }])("a table with %j takes several rows a pupil", async (options) => {
  const { key, dealt } = await make({ key: "table", ...options });
  const cells = cellsIn(key()).flatMap((row) => row.slice(1, -1));
  for (const [index, puzzle] of dealt()[0].entries()) expectAnswer(cells[index], puzzle, `${index + 1}.`);
});

test.each([{ largePrint: true, landscape: true }, { paper: "a6" }])(
  "level 6 fits where level 4 does, in every language: %j",
  async (paper) => {
    for (const lang of ["en", "fr", "de", "es"]) {
      for (const level of [4, 6]) {
        const { sheets, key } = await make({ ...paper, lang, level });
        expect(Math.min(sheets().length, key().length)).toBeGreaterThan(0);
      }
    }
  },
);

test("--same gives one set a level, which the key and the slides show once", async () => {
  const roster = "Name,Level\nAda Alder,1\nBen Birch,3\nCy Cedar,1\n";
  const { product, key, slides, dealt } = await make({ same: true, slides: true }, roster);
  const [ada, ben, cy] = dealt();
  expect(cy).toEqual(ada);
  expect(ben).toEqual((await make({ level: 3 })).dealt()[0]);
  expect(product.outputs.at(-1).name).toBe("worksheet-slides.pdf");

  const text = key().map(textOn).join();
  expect(text).toMatch(/Level 1 Ada Alder.*Cy Cedar.*Level 3 Ben Birch/);
  const pages = slides();
  expect(pages).toHaveLength(24);
  [...ada, ...ben].forEach((puzzle, index) => {
    expect(text.split(puzzle.code)).toHaveLength(2);
    const [question, answer] = pages.slice(2 * index);
    expect(pitchOf(pictureOn(question, puzzle))).toBeGreaterThan(question.height / 10);
    for (const line of puzzle.answer.lines ?? []) expect(framesIn(answer, "Figure")[0].alt).toContain(line);
    for (const page of [question, answer]) {
      expect(page.width / page.height).toBeCloseTo(16 / 9);
      const small = textsOn(page).filter(({ size }) => size < 24);
      expect(small.map(({ text }) => text)).toEqual([puzzle.code]);
    }
  });
});

test("want of room names paper that holds every pupil's sheet", async () => {
  const options = { types: "safe-line", puzzles: 1, dots: 6, largePrintColumn: "Big" };
  const roster = "Name,Big\nAda Alder,\nBen Birch,yes\n";
  const sheetsOn = async (paper) => (await make({ ...options, ...paper }, roster)).sheets();
  const { message, hint } = await sheetsOn({ paper: "a6" }).catch((error) => error);
  expect(message).toContain('"Ben Birch"');
  const [, paper, landscape] = /^try --paper (\w+)( --landscape)?\.$/.exec(hint);
  expect((await sheetsOn({ paper, landscape: !!landscape })).length).toBeGreaterThan(1);
});

const QUICK = { types: "finishes-box", puzzles: 1 };
const marksOf = ({ product }) => product.outputs.at(-1).text();
const scored = (score, outOf = 6, level = 3) =>
  `Name;Level;Out of;Score\nAda Alder;${level};${outOf};${score}\n`;

test.each([
  [4, ["5", "6", "5/6", "'5/6", "5 out of 6", "5,0", "9/10", "90 %"]],
  [3, ["4,5", "4.9", "2.1", "3", "5/10", "", "absent", "Abs.", "-", "fehlt", "excusée"]],
  [2, ["2", "0", "1,5", "2 sur 6", "33%"]],
])("a pupil at level 3 goes to %i with a score of %j", async (level, scores) => {
  for (const score of scores) {
    const next = await make({ ...QUICK, adapt: true, marks: true }, scored(score));
    expect(marksOf(next), score).toContain(`Ada Alder,${level},1,\r\n`);
  }
});

test("nobody moves beyond the levels, and a row's gaps are filled from the options", async () => {
  const roster = "Name,Level,Score\nAda Alder,1,0\nBen Birch,6,1\nCy Cedar,,1\n";
  const { product } = await make({ ...QUICK, level: 4, adapt: true }, roster);
  expect(product.details().moved).toEqual([
    { name: "Cy Cedar", number: 3, score: 1, outOf: 1, from: 4, to: 5 },
  ]);
});

test.each([
  [scored(7), /row 2: .*"7", is more than the 6/],
  [scored("7/6"), /row 2: .*more than the 6/],
  [scored("04-May"), /row 2: .*"04-May", is a date/],
  [scored("good"), /row 2: .*"good", cannot be read/],
  [scored(-1), /row 2: .*cannot be read/],
  [scored("1/0"), /row 2: .*cannot be read/],
  [scored(1, "six"), /row 2: .*“Out of” is "six"/],
  [scored(1, 6, 7), /the level 7 in row 2/],
  ["Name,Out of,Score,Language\nAda Alder,6,1,Klingon", /row 2: .*"Klingon".*de, en, es, fr/],
  ["Name,Out of,Score,Language\nAda Alder,6,1,hunter2", /row 2: .*language of "Ada Alder", …/],
  ["Name,Out of,Score,Large print\nAda Alder,6,1,maybe", /row 2: .*"maybe".*write yes/],
  ["Name,Level\nAda Alder,2", /headed Score.*--marks/],
])("--adapt refuses %j", async (roster, message) => {
  const error = await make({ ...QUICK, adapt: true }, roster).catch((error) => error);
  expect(`${error.message} ${error.hint}`).toMatch(message);
});

test.each([
  ["en", ","],
  ["de", ";"],
  ["es-MX", ","],
])("the marks file in %s has %j between cells, and reads back as the same class", async (lang, separator) => {
  const names = ["=1+1", "@Ada", "-Ben", "Cy; Cedar", 'Di "Dee" Damson', "Zoë Elm", "Zoë Elm"];
  const roster = names.map((name, index) => ({ name, level: (index % 6) + 1 }));
  Object.assign(roster[6], { lang: "Français", largePrint: true });
  const options = { ...QUICK, lang, marks: true, spares: 1 };
  const marks = marksOf(await make({ ...options, roster }));
  const lines = marks.split("\r\n").map((line) => line.split(separator).join("|"));
  expect(lines.slice(0, 2)).toEqual(["\ufeffName|Level|Out of|Score|Language|Large print", `"'=1+1"|1|1|||`]);
  expect(lines.slice(-3)).toEqual(["Zoë Elm|6|1|||", "Zoë Elm|1|1||fr|yes", ""]);
  const again = await make(options, marks);
  expect(marksOf(again)).toBe(marks);
  expect([...again.product.details().sheets].map(({ name }) => name)).toEqual([...names, null]);
});

test("a key for one pupil has larger pictures and type than a class's, and is one page", async () => {
  const [alone, inClass] = await Promise.all([1, 3].map(async (count) => (await make({ count })).key()));
  const pitchOn = (page) => {
    const [first, second] = inkOn(page).filter(({ kind, top }) => kind === "disc" && top > mm(32));
    return second.left - first.left;
  };
  const answerOn = (page) => inkOn(page).find(({ text }) => text === "The thick line").size;
  expect(alone).toHaveLength(1);
  expect(pitchOn(alone[0])).toBeGreaterThan(1.5 * pitchOn(inClass[0]));
  expect(answerOn(alone[0])).toBeGreaterThan(answerOn(inClass[0]));
});

test("a pupil's language and large print change their pages, and not their puzzles or the key", async () => {
  const roster = "Name,Language,Large print,Score,Score\nAda Alder,German,x\nBen Birch,,no\n";
  const plain = await make({ puzzles: 1, langColumn: "none", largePrintColumn: "none" }, roster);
  const own = await make({ puzzles: 1, largePrintColumn: "C" }, roster);
  const [ada, ben] = own.sheets();
  expect([ada.language, says(ada, "Punkte"), says(plain.sheets()[0], "Score")]).toEqual(["de", true, true]);
  expect(Math.min(...textsOn(ada).map(({ size }) => size))).toBe(18);
  expect(textOn(ben)).toBe(textOn(plain.sheets()[1]));
  expect(own.dealt()).toEqual(plain.dealt());
  expect(own.key().map(textOn)).toEqual(plain.key().map(textOn));
});

test("a marks file is replaced while it is empty, and then only by force", () => {
  const cwd = tempFolder();
  const [file, quick] = [
    join(cwd, "release/worksheet-marks.csv"),
    "worksheet --marks --puzzles 1 -o release/",
  ];
  writeFileSync(join(cwd, "dotbox.yaml"), "outputs: [{ make: worksheet, marks: true, puzzles: 2 }]");
  succeed(quick, { cwd });
  succeed("build", { cwd });
  const filled = readFileSync(file, "utf8").replace(",2,2,", ",2,2,0");
  writeFileSync(file, filled);
  expect(refusal(quick, { cwd })).toMatch(/edited since.*--force/s);
  expect(dotbox("build", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("edited since"),
  });
  const again = `${quick} --roster release/worksheet-marks.csv --adapt --force`;
  expect(refusal(again, { cwd })).toContain("is an input");
  expect(readFileSync(file, "utf8")).toBe(filled);
  const { stderr } = succeed(`${again} -o week-2.pdf`, { cwd });
  expect(stderr).toContain("moves down from level 2 to 1");
  succeed(`${quick} --force`, { cwd });
});
