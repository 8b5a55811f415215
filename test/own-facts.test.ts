// A teacher's own questions, however the file was saved.
import { expect, test } from "vitest";
import { formatXlsx } from "../src/tables/write-xlsx.ts";
import { run } from "./support/job.ts";
import { inkOn } from "./support/pages.ts";

const make = (file, options = {}) =>
  run("sheet", { facts: Buffer.from(file), seed: "a", dots: "3x2", perPage: 1, ...options });

const firstGame = (job) => [...job.details().games][0];

const factsIn = async (file, options) =>
  firstGame(await make(file, options))
    .boxes.map(({ text, answer }) => `${text} → ${answer}`)
    .sort();

const BOTH = ["6 × 9 → 54", "7 × 8 → 56"];

test.each([
  "7 × 8,56\n6 × 9,54",
  "Question;Answer\r\n7 × 8;56\r\n\r\n6 × 9;54\r\n",
  "Week 3\n\nLösung\tAufgabe\tNotiz\n56\t7 × 8\thard\n54\t6 × 9\t",
  "Ask,Tell\n7 × 8,56\n6 × 9,54",
  "1,7 × 8,56\n2,6 × 9,54",
  "```\n7 × 8,56\n6 × 9,54\nTotal,110\n```",
  "7 × 8 = 56\n6 × 9=54",
  "7 × 8    56\n6 × 9    54",
  "| Question | Answer |\n|---|---|\n| 7 × 8 | 56 |\n| 6 × 9 | 54 |",
  Buffer.from("7 \xd7 8,56\n6 \xd7 9,54", "latin1"),
  Buffer.from("\ufeff7 × 8\t56\r\n6 × 9\t54", "utf16le"),
])("%j gives its facts", async (file) => {
  expect(await factsIn(file)).toEqual(BOTH);
});

test("a workbook gives its facts, from the worksheet that has them or is named", async () => {
  const book = await formatXlsx([
    { name: "Notes", rows: [["For week 3"]] },
    {
      name: "Tables",
      rows: [
        ["Question", "Answer"],
        ["7 × 8", 56],
        ["6 × 9", 54],
      ],
    },
    {
      name: "Halves",
      rows: [
        ["Question", "Answer"],
        ["Half of 8", 4],
      ],
    },
  ]);
  expect(await factsIn(book)).toEqual(BOTH);
  expect(await factsIn(book, { sheetName: "Halves" })).toEqual(["Half of 8 → 4", "Half of 8 → 4"]);
});

test("decimals add up exactly, with the answers' own mark", async () => {
  const job = await make("0,05 + 0,05 = 0,1\n0,1 + 0,1 = 0,2");
  expect(firstGame(job).total).toBe(0.3);
  expect((await job.pdf(0)).text()).toContain("add up to 0,3");
});

test("questions stay text, and wrap inside their boxes", async () => {
  const long = "How many sides do three hexagons have between them?";
  const job = await make(`=1+1,2\n**{a}** <b>,3\n${long},18`, { dots: "4x2", answers: true });
  for (const { document } of job.files) {
    const ink = inkOn([...document.pages()][0]);
    const lines = ink.filter(({ centred }) => centred);
    const text = lines.map(({ text }) => text).join(" ");
    for (const question of ["=1+1", "**{a}** <b>", long]) expect(text).toContain(question);
    const dots = ink.filter(({ kind }) => kind === "disc").slice(-8);
    for (const { left, right, top, bottom } of lines) {
      expect(dots.filter((dot) => dot.left > left && dot.left < right)).toEqual([]);
      expect([top > dots[0].top, bottom < dots[7].top]).toEqual([true, true]);
    }
  }
});

test("answers in words score a point a box", async () => {
  expect(firstGame(await make("Capital of France,Paris\nHalf of 1,1/2")).total).toBe(2);
});

test.each(["7 x 8", "7·8 = ?", "50+6", "60 – 4", "112 ÷ 2", "112 : 2", "112 / 2"])(
  "a wrong answer to %s never reaches a key",
  async (question) => {
    await expect(make(`${question},54`)).rejects.toThrow(`row 1 gives 54 for "${question}", which is 56`);
    expect(firstGame(await make(`${question},56`)).total).toBe(112);
  },
);

test.each(["7 ÷ 2,3", "9 + 5 on a clock,2", "12:04,4"])(
  "%j is taken as the teacher meant it",
  async (row) => {
    expect(await factsIn(row, { strict: true })).toContain(row.replace(",", " → "));
  },
);

test.each([
  ["Question,Answer\n", {}, /has no questions/],
  ["7 × 8,56\n6 × 9,", {}, /"6 × 9", in row 2, has no answer/],
  ["7 × 8\n6 × 9", {}, /in row 1, has no answer/],
  ["3 + ? = 10", {}, /has no answer/],
  ["7 × 8,56\n,54", {}, /row 2 has no question/],
  ["Question,Answer\n0,5 + 1,1,5", {}, /row 2 has more cells/],
  ["Half of 1,02-Jan", {}, /turned what was typed in row 1 into "02-Jan"/],
  ["Count 🐑🐑,2", {}, /no font.*🐑.*--font/s],
  ["#NAME?,5", {}, /turned what was typed/],
  ["Double 4,8\nDouble 4,9", {}, /rows 1 and 2 give different answers/],
  ["7 × 8,56\n6 × 9,5r4", {}, /"5r4", in row 2, is not a plain number.*--score boxes/],
  ["Capital of France,Paris", { score: "values" }, /"Paris".*--score boxes/],
  ["Spell Donaudampfschifffahrtsgesellschaft,1", { dots: 6 }, /"Spell Donau.*too long for its box.*--dots/],
  [`${"very ".repeat(50)}long,1`, {}, /too long for its box/],
])("%j with %j is refused", async (file, options, message) => {
  const error = await make(file, options).catch((error) => error);
  expect(`${error.message} ${error.hint}`).toMatch(message);
});
