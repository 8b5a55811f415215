import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seeded } from "../src/basics/random.ts";
import { lastTwoBoxes, runOf } from "../src/game/chains.ts";
import { allBoxes, allDots, allLines, boxCount, boxesBeside, inOrder, lineCount } from "../src/game/grid.ts";
import { parseGrid } from "../src/game/notation.ts";
import {
  boxesWonBy,
  gapCount,
  isSafe,
  leaders,
  legalLines,
  play,
  playAll,
  replay,
  safeLines,
  scoreOf,
} from "../src/game/position.ts";
import { canonicalKey } from "../src/game/symmetry.ts";
import { played } from "../src/materials/content/scenes.ts";
import { LESSONS } from "../src/materials/lessons/course.ts";
import { acrossAndDown, finished } from "../src/materials/lessons/games.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { bestLines, valueOf as searched, solve } from "../src/solver/solve.ts";
import { builtInMessages } from "../src/templates/load.ts";
import { LANGUAGES } from "../src/wording/languages.ts";
import { bestWhenTaking, playAsTaught, valueWhenTaking } from "./lessons/plays.ts";
import { refusal, succeed } from "./support/cli.ts";
import { documentsOf } from "./support/materials.ts";
import { inkOn } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { textOn } from "./support/printed.ts";

const [box, scores, counting, chains, gift, proof] = LESSONS.map((lesson) => lesson());
const english = builtInMessages(nodePlatform(), "en");

const numbersIn = (text) => ((text.other ?? text).match(/\d+/g) ?? []).map(Number);
const REFERENCE = /(slide|task|lesson)s? \d( (and|to) \d)?/gi;

/** Every number in a lesson's English, in order and by key. None can be left out. */
function expectNumbers({ name }, expected) {
  const prefix = `lessons.${name}.`;
  const printed = Object.entries(english)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => [key.slice(prefix.length), numbersIn(text.replace(REFERENCE, ""))])
    .filter(([, numbers]) => numbers.length > 0);
  const flat = Object.entries(expected).map(([key, numbers]) => [key, [numbers].flat(3)]);
  expect(Object.fromEntries(printed)).toEqual(Object.fromEntries(flat));
}

const positions = (scenes) => scenes.map(({ position }) => position);
const asked = (lesson, task) => positions(lesson.tasks[task - 1].scenes);
const solved = (lesson, task) => positions(lesson.tasks[task - 1].solved);
const size = ({ columns, rows }) => [columns, rows];
const boxes = ({ grid }) => boxCount(grid);
const lines = (dots) => lineCount(parseGrid(dots));
const descending = (numbers) => numbers.toSorted((a, b) => b - a);
const upTo = (count) => [...Array(count).keys()];
const SIDES = lines("2x2");

/** X's boxes and O's at the end, with best play. */
function ending(position) {
  const [x, o] = scoreOf(position);
  const lead = x - o + searched(position) * (position.toMove === 0 ? 1 : -1);
  return [(boxes(position) + lead) / 2, (boxes(position) - lead) / 2];
}

/** Every set of lines on 3 × 3 dots. */
const SMALL = parseGrid("3x3");
const everySmall = upTo(2 ** lineCount(SMALL)).map((set) =>
  replay(
    SMALL,
    allLines(SMALL).filter((line) => set & (1 << line)),
  ),
);

test("lesson 1's numbers", () => {
  const [[draw, claim], [count]] = box.opening.map(positions);
  expect([scoreOf(draw), scoreOf(claim)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
  const wins = asked(box, 2).map((at) => legalLines(at).filter((line) => boxesWonBy(at, line).length > 0));
  expect(wins).toEqual(box.tasks[1].solved.map(({ heavy }) => heavy));
  const counts = asked(box, 3).map(scoreOf);
  expect(counts.map(([x, o]) => Math.sign(x - o))).toEqual([-1, 0, 1]);
  expectNumbers(box, {
    "steps.2": size(draw.grid),
    "steps.5": scoreOf(count),
    "questions.1": SIDES,
    background: SIDES,
    stretch: ["2x2", "3x2", "4x2"].map(lines),
    "slides.2.text": scoreOf(count),
    "tasks.1.answer": [asked(box, 1).map((at) => gapCount(at, 0)), SIDES],
    "tasks.2.answer": boxesWonBy(asked(box, 2)[2], wins[2][0]).length,
    "tasks.3.answer": counts.map(descending),
    "tasks.4.answer": boxes(asked(box, 4)[0]),
    "tasks.5.answer": [SIDES - gapCount(asked(box, 5)[0], 0), SIDES],
  });
});

test("lesson 2's numbers, and every score that it lists can happen", () => {
  const everyScore = (dots) =>
    upTo(boxCount(parseGrid(dots)) + 1).map((x) => scoreOf(finished(dots, x).position));
  const [[first], all] = scores.opening.map(positions);
  const [four, six, nine, twelve] = [first, ...[1, 4, 5].map((task) => asked(scores, task)[0])].map(boxes);
  const [[, xs], [, os]] = scores.tasks[1].table;
  expect(xs.map((x, at) => [x, os[at]])).toEqual(everyScore("4x3"));
  const [a, b, c] = asked(scores, 3).map(boxes);
  expect(solved(scores, 3).map((at) => [boxes(at), new Set(scoreOf(at)).size === 1])).toEqual(
    [a, b, c].map((count) => [count, count % 2 === 0]),
  );
  const [[x, o], tie] = solved(scores, 5).map(scoreOf);
  const margins = everyScore("4x4").flatMap(([x, o]) => (x > o ? x - o : []));
  expectNumbers(scores, {
    puzzle: scoreOf(scores.cover.position),
    "steps.1": four,
    "questions.3": [nine, Math.floor(nine / 2), nine % 2],
    support: four,
    stretch: [nine, margins, 2, margins[1] - margins[0]],
    "slides.1.text": [scoreOf(first), scoreOf(first), four, four],
    "slides.2.title": four,
    "slides.2.text": all.map(scoreOf),
    "tasks.1.answer": [six, six],
    "tasks.2.ask": six,
    "tasks.2.answer": xs.length,
    "tasks.3.answer": [b, a, c],
    "tasks.4.ask": [5, 3],
    "tasks.4.answer": [5, 3, 5 + 3, nine, nine],
    "tasks.5.ask": [twelve, x],
    "tasks.5.answer": [o, twelve, tie, twelve],
  });
});

test("lesson 3's numbers, and its rules hold on every grid", () => {
  const edge = (grid) => allLines(grid).filter((line) => boxesBeside(grid, line).length === 1).length;
  const grids = upTo(12).flatMap((a) => upTo(12).map((b) => ({ columns: a + 2, rows: b + 2 })));
  for (const grid of grids) {
    const [a, b] = size(grid);
    expect([(a - 1) * (b - 1), (a - 1) * b + a * (b - 1), (SIDES * boxCount(grid) + edge(grid)) / 2]).toEqual(
      [boxCount(grid), lineCount(grid), lineCount(grid)],
    );
  }
  const split = (dots) => acrossAndDown(dots).map(({ heavy }) => heavy.length);
  const inBoxes = (grid) => size(grid).map((dots) => dots - 1);
  const [small, wide, seven] = [
    counting.opening[0][0].position,
    ...asked(counting, 3),
    ...solved(counting, 5),
  ].map(({ grid }) => grid);
  const [ten, squares] = [parseGrid("10x8"), asked(counting, 1).map(({ grid }) => grid)];
  const twelves = grids.filter((grid) => boxCount(grid) === 12 && grid.columns < grid.rows);
  const [, row] = counting.tasks[1].table.at(-1);
  const [across, down] = split("6x4");
  expectNumbers(counting, {
    "questions.2": SIDES,
    "mistakes.1": [size(small), inBoxes(small)],
    background: [SIDES, size(small), SIDES * boxCount(small), edge(small), 2 * lines("4x3"), lines("4x3")],
    stretch: [12, twelves.map(size), twelves.map(lineCount)],
    "slides.1.text": size(small),
    "slides.2.text": [
      small.rows,
      small.columns - 1,
      small.columns,
      small.rows - 1,
      split("4x3"),
      lineCount(small),
      boxCount(small),
    ],
    "tasks.1.answer": [
      squares.map((grid) => allDots(grid).length),
      squares.map(boxCount),
      squares.map(lineCount),
    ],
    "tasks.2.answer": row.slice(1).map((count, at) => count - row[at]),
    "tasks.3.ask": size(wide),
    "tasks.3.answer": [inBoxes(wide), boxCount(wide), 5, 4, across, 6, 3, down, lineCount(wide)],
    "tasks.4.ask": size(ten),
    "tasks.4.answer": [inBoxes(ten), boxCount(ten), split("10x8"), lineCount(ten), 1, 1, 1, 1],
    "tasks.5.ask": [size(seven), allDots(seven).length],
    "tasks.5.answer": [seven.columns, seven.columns - 1, inBoxes(seven), boxCount(seven)],
  });
});

test("lesson 4's numbers and advice", () => {
  const run = (position) => runOf(position).boxes.length;
  const tried = chains.tasks[0].scenes.map(({ position, dashed }) => isSafe(position, dashed[0]));
  expect(tried).toEqual([true, false, false]);
  const gifts = asked(chains, 3).map((position, at) => {
    const { dashed } = chains.tasks[2].solved[at];
    expect(safeLines(position)).toEqual([]);
    expect(inOrder(dashed)).toEqual(bestWhenTaking(position));
    expect(bestLines(solve(position))).toEqual(at === 0 ? inOrder(dashed) : [dashed[1]]);
    return [run(play(position, dashed[0])), (boxes(position) + valueWhenTaking(position)) / 2];
  });
  const [[exit], [after]] = [asked(chains, 5), solved(chains, 5)];
  const [line] = chains.tasks[4].solved[0].heavy;
  expect(safeLines(exit)).toEqual([line]);

  const quiet = everySmall.filter((at) => allBoxes(SMALL).every((each) => gapCount(at, each) >= 2));
  const isGiftBest = (at) => safeLines(at).length > 0 && !bestWhenTaking(at).some((best) => isSafe(at, best));
  expect(quiet.some(isGiftBest)).toBe(true);

  const most = Math.max(...quiet.map((at) => lineCount(SMALL) - legalLines(at).length));
  expectNumbers(chains, {
    puzzle: run(chains.cover.position),
    "questions.1": SIDES - 1,
    support: size(SMALL),
    stretch: [size(SMALL), most, boxCount(SMALL), most / boxCount(SMALL)],
    "slides.2.text": run(chains.opening[1][0].position),
    "tasks.1.answer": SIDES - 1,
    "tasks.2.answer": asked(chains, 2).map(run),
    "tasks.3.answer": gifts,
    "tasks.5.answer": boxesBeside(SMALL, line).map((each) => SIDES - gapCount(after, each)),
  });
});

test("played as lesson 4 teaches, whoever takes the last chain nearly always wins", () => {
  const random = seeded("lesson 4");
  const ends = upTo(400).map(() => playAsTaught(asked(chains, 4)[0], random));
  expect(ends.filter((end) => leaders(end)[0] === end.toMove).length).toBeGreaterThan(0.97 * ends.length);
});

/** What the mover ends with by taking all of an open chain, and by giving two. */
function plans(position) {
  const { lines: taking } = runOf(position);
  const pair = playAll(position, taking.slice(0, -2));
  return [playAll(position, taking), play(pair, lastTwoBoxes(pair)[1])].map(
    (at) => ending(at)[position.toMove],
  );
}

/** In one row of boxes, an open chain of 3 and then a last chain. */
function beforeLastChain(length) {
  const grid = { columns: length + 4, rows: 2 };
  const width = grid.columns - 1;
  const tops = upTo(width).filter((line) => line !== 2 && line !== 3);
  return replay(grid, [...tops, ...upTo(width).map((line) => width + line), 2 * width, 2 * width + 3]);
}

test("lesson 5's numbers and advice", () => {
  const [[opened], [three], [last]] = [1, 3, 5].map((task) => asked(gift, task));
  expect([opened, three, last].map(({ toMove }) => toMove)).toEqual([1, 1, 1]);
  const [greedy, won] = solved(gift, 1).map((at) => scoreOf(at).toReversed());
  expect(plans(opened)).toEqual([greedy[0], won[0]]);
  expect(plans(last)[0]).toBeGreaterThan(plans(last)[1]);
  expect(scoreOf(solved(gift, 3)[0])).toEqual(ending(three));

  const [[, lengths], [, all], [, two]] = gift.tasks[1].table;
  expect(lengths.map((length) => plans(beforeLastChain(length)))).toEqual(
    all.map((each, at) => [each, two[at]]),
  );
  const choices = everySmall.filter(lastTwoBoxes);
  expect(choices.filter((at) => !bestLines(solve(at)).includes(lastTwoBoxes(at)[0]))).toEqual([]);

  const open = runOf(opened).boxes.length;
  const [waiting, each] = [boxes(opened) - open, runOf(three).boxes.length];
  const rows = parseGrid("7x6");
  const walls = allLines(rows).slice(0, (rows.columns - 1) * rows.rows + 1);
  expectNumbers(gift, {
    "mistakes.2": 2,
    background: [all[0], two[0] - lengths[0], size(SMALL)],
    stretch: [rows.rows - 1, rows.columns - 1, rows.rows - 2, 2, ending(replay(rows, walls))],
    "slides.1.text": [open, waiting, open],
    "tasks.1.ask": [open, open - 2],
    "tasks.1.answer": [open, greedy, open - 2, waiting, won],
    "tasks.2.ask": runOf(beforeLastChain(1)).boxes.length,
    "tasks.2.answer": [
      lengths.find((_, at) => two[at] > all[at]),
      lengths.find((_, at) => two[at] === all[at]),
    ],
    "tasks.3.ask": each,
    "tasks.3.answer": [each - 2, each - 2, each, ending(three).toReversed()],
    "tasks.4.answer": 3,
  });
});

test("lesson 6's numbers, and its proof leaves out no case", () => {
  const after = (position) => legalLines(position).map((line) => play(position, line));
  const families = (all) =>
    [...new Set(all.map(canonicalKey))].map((key) => all.filter((at) => canonicalKey(at) === key));
  const firsts = asked(proof, 2);
  const letters = families(firsts).map((family) =>
    family.map((at) => "ABCDEFG"[firsts.indexOf(at)]).join(""),
  );
  expect(letters).toEqual(["ACEG", "BF", "D"]);
  expect(firsts.map(ending).join(" ")).toBe("0,2 0,2 0,2 1,1 0,2 0,2 0,2");

  // Lines act alike if they touch the same boxes.
  const touched = (at, some) => new Set(some.map((line) => boxesBeside(at.grid, line).join()));
  const [outer, middle] = ["a1-b1 a1-a2", "b1-b2 a1-a2"].map((moves) => played("3x2", moves).position);
  for (const [task, start] of [
    [3, outer],
    [4, middle],
  ]) {
    const cases = proof.tasks[task - 1].scenes.flatMap(({ heavy }) => heavy);
    expect(asked(proof, task)).toEqual(cases.map((line) => play(start, line)));
    expect(touched(start, cases)).toEqual(touched(start, legalLines(start)));
    expect(solved(proof, task).map(scoreOf)).toEqual(asked(proof, task).map(ending));
  }
  expect(new Set(asked(proof, 3).map((at) => ending(at).join())).size).toBe(1);
  expect(scoreOf(solved(proof, 5)[0])).toEqual(ending(proof.cover.position));
  expect(scoreOf(proof.opening[0].at(-1).position)).toEqual([0, 1]);
  expect(families(positions(proof.opening[1]))).toHaveLength(1);

  const [outside, inside] = families(after(everySmall[0]));
  expect(ending(inside[0])).toEqual([2, 2]);
  expectNumbers(proof, {
    "questions.2": [legalLines(outer).length, gapCount(outer, 1) - 1],
    background: legalLines(firsts[3]).length,
    stretch: [lineCount(SMALL), size(SMALL), outside.length, inside.length, ending(outside[0])],
    "slides.1.text": SIDES,
    "tasks.2.answer": letters.length,
    "tasks.3.answer": ending(outer).toReversed(),
    "tasks.4.answer": asked(proof, 4).map((at) => ending(at).toReversed()),
  });
});

test.each(LANGUAGES)(
  "%s has the numbers of English, and one sheet for each plan and task sheet",
  async (lang) => {
    const messages = builtInMessages(nodePlatform(), lang);
    for (const key of Object.keys(english).filter((each) => each.startsWith("lessons.")))
      expect(numbersIn(messages[key]), key).toEqual(numbersIn(english[key]));
    for (const [index, { ages }] of [box, scores, counting, chains, gift, proof].entries())
      expect(numbersIn(messages[`lessons.form.options.lessons.choices.${index + 1}`])).toEqual([
        index + 1,
        ...ages,
      ]);

    // Letter is the tighter paper, and English the shortest language.
    for (const paper of process.env.LAYOUTS ? ["letter", "a4"] : [lang === "en" ? "a4" : "letter"]) {
      const { documents } = await documentsOf("lessons", {
        lessons: "1,2,3,4,5,6",
        lang,
        paper,
        title: "4B",
      });
      const pages = documents.map(({ document }) => [...document.pages()]);
      expect(pages.map(({ length }) => length)).toEqual(LESSONS.flatMap(() => [2, 2, 13]));
      expect(new Set(documents.map(({ document }) => document.name)).size).toBe(pages.length);
      const plans = pages.filter((_, at) => at % 3 === 0).flat();
      const shrunk = plans.flatMap((page) => inkOn(page)).filter(({ size }) => size === 11 || size === 10.5);
      expect(shrunk).toEqual([]);
    }
  },
);

test("--lessons picks some, and only the plan has the answers", () => {
  const { path } = succeed("lessons --lessons 3,3");
  expect(readdirSync(path("lessons"))).toEqual(
    ["plan", "sheet", "slides"].map((kind) => `lesson-3-${kind}.pdf`),
  );
  const [plan, sheet] = ["plan", "sheet"].map((kind) =>
    readPdf(readFileSync(path(`lessons/lesson-3-${kind}.pdf`))).text(),
  );
  expect(plan).toMatch(
    /Ages 8 to 11.*50 minutes.*3\.MD\.C\.7.*Stretch.*Lines 4 12 24 40 60.*142.*Exit question/,
  );
  expect(sheet).toMatch(/Name.*Grow the square.*Before you go/);
  expect(sheet).not.toMatch(/60|142/);
  expect(refusal("lessons --lessons 1,7")).toMatch(/no lesson "7".*1 to 6/s);
});

test.each([1, 3])(
  "no line of lesson %i's plan or slides is only the numbers that end a sentence",
  async (lessons) => {
    const { documents } = await documentsOf("lessons", { lessons });
    const ink = documents.flatMap(({ document }) => [...document.pages()].flatMap((page) => inkOn(page)));
    expect(ink.filter(({ text }) => /^\d+(,\s\d+|[.?])$/.test(text))).toEqual([]);
  },
);

test("a paragraph that is taller than the page runs on", async () => {
  const { documents } = await documentsOf("lessons", { lessons: 2, paper: "a6", largePrint: true });
  expect([...documents[0].document.pages()].map(textOn).join("")).toMatch(
    /The two scores are parts.*game is played/,
  );
});

test.each([["0"], ["two"], ["1-3"], [","], [[]]])("%j names no lesson", async (lessons) => {
  await expect(documentsOf("lessons", { lessons })).rejects.toThrow(/no lesson/);
});
