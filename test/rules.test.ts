import { expect, test } from "vitest";
import { chainsOf, runOf } from "../src/game/chains.ts";
import { allLines, boxCount } from "../src/game/grid.ts";
import { isOver, isSafe, play, replay, scoreOf } from "../src/game/position.ts";
import { openChain, played } from "../src/materials/content/scenes.ts";
import { doubleCross, longChains, shortestChain, thirdSide } from "../src/materials/content/tactics.ts";
import { bestLines, solve } from "../src/solver/solve.ts";
import { succeed } from "./support/cli.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { dotsOn, fullness, MM, textOn } from "./support/printed.ts";

const [X, O] = [0, 1];

/** O's boxes and X's at the end, with best play from a picture on. */
function ending({ position }) {
  const [x, o] = scoreOf(position);
  const lead = o - x + solve(position).value * (position.toMove === O ? 1 : -1);
  return { you: (boxCount(position.grid) + lead) / 2, them: (boxCount(position.grid) - lead) / 2 };
}

/** The position before a picture's heavy line, which won no box. */
const before = ({ position: { grid, drawn, owners, toMove }, heavy: [line] }) => {
  const lines = allLines(grid).filter((each) => drawn[each] && each !== line);
  return { ...replay(grid, lines), owners, toMove: 1 - toMove };
};

test("the handout has the rules on the front and the tactics on the back", () => {
  const [front, back, ...more] = readPdf(succeed("rules -o -").bytes).pages.map((page) => page.text());
  expect(more).toEqual([]);
  expect(front).toMatch(
    /coin.*6 × 6 dots, 25 boxes.*Must I take a box.*winning strategy.*Édouard Lucas.*la pipopipette/,
  );
  expect(back).toMatch(/third side.*win 5–1.*lose 1–5.*win 6–2.*lose 3–5.*win 5–4/);
});

test("the third side costs O boxes that a safe line would have kept", () => {
  const { given, taken } = thirdSide();
  const position = before(given);
  const solution = solve(position);
  expect(position.toMove).toBe(O);
  expect(bestLines(solution)).not.toContain(given.heavy[0]);
  expect(bestLines(solution).some((line) => isSafe(position, line))).toBe(true);
  expect(scoreOf(taken.position)).toEqual([1, 0]);
});

test("the pictured chain is five boxes that one turn can take", () => {
  expect(runOf(openChain().position).boxes).toHaveLength(5);
});

test("opening the shortest chain wins, and opening the other loses", () => {
  const { short, long } = shortestChain();
  expect(before(short).toMove).toBe(O);
  expect(bestLines(solve(before(short)))).toContain(short.heavy[0]);
  expect([ending(short), ending(long)]).toEqual([short.values, long.values]);
});

test("a loop can be better to open than a shorter chain, so the handout says so", () => {
  const { position } = played(
    "4x4",
    "a1-b1 b1-c1 a1-a2 a2-a3 c1-c2 c2-c3 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 c3-d3 c1-d1 d1-d2 c2-d2 d2-d3",
  );
  const [loop, chain] = chainsOf(position);
  expect([loop.isLoop, loop.boxes.length, chain.boxes.length]).toEqual([true, 4, 3]);
  expect(bestLines(solve(position)).every((line) => loop.lines.includes(line))).toBe(true);
  expect(readPdf(succeed("rules -o -").bytes).text()).toMatch(/only separate chains.*loop/);
});

test("the double-cross is the one best line, and both endings are best play from there on", () => {
  const { opened, left, forced, won, greedy } = doubleCross();
  expect([opened.position.toMove, left.position.toMove, forced.position.toMove]).toEqual([O, X, O]);
  expect(bestLines(solve(before(left)))).toEqual(left.heavy);
  for (const step of [opened, left, forced]) expect(ending(step)).toEqual(won.values);
  const takingAll = { position: runOf(opened.position).lines.reduce(play, opened.position) };
  expect(ending(takingAll)).toEqual(greedy.values);
  expect([won, greedy].every(({ position }) => isOver(position))).toBe(true);
});

test("X must open the first long chain, and loses", () => {
  const picture = longChains();
  expect(picture.position.toMove).toBe(X);
  expect(chainsOf(picture.position).map(({ boxes }) => boxes.length)).toEqual([3, 3, 3]);
  expect(ending(picture)).toEqual(picture.values);
});

test.each([
  ["card", { largePrint: true }],
  ["card", { largePrint: true, lang: "de", paper: "letter", parts: "1,2,3,4" }],
  ["card", { paper: "a5" }],
  ["rules", { largePrint: true }],
  ["rules", { largePrint: true, lang: "fr", paper: "letter" }],
  ["rules", { paper: "a5" }],
])("%s with %j runs on over an even number of well-filled pages", async (name, options) => {
  const pages = await layOut(name, options);
  expect(pages.length % 2).toBe(0);
  expect(Math.min(...pages.slice(0, -1).map(fullness))).toBeGreaterThan(0.6);
  // In large print the double-cross has a page to itself, so only two sections are left for the last.
  expect(fullness(pages.at(-1))).toBeGreaterThan(name === "rules" && options.largePrint ? 0.5 : 0.6);
});

test.each(["a4", "letter"])("on %s, only the last page of a large-print card may be short", async (paper) => {
  const pages = await layOut("card", { largePrint: true, lang: "de", paper });
  expect(Math.min(...pages.slice(0, -1).map(fullness))).toBeGreaterThan(0.75);
});

test.each([{}, { paper: "letter", lang: "de" }, { paper: "a5" }, { largePrint: true }])(
  "with %j, the double-cross's five pictures have one scale",
  async (options) => {
    const figures = (frame) =>
      frame.role === "Figure"
        ? [frame]
        : frame.marks.flatMap((mark) => (mark.frame ? figures(mark.frame) : []));
    const strip = (await layOut("rules", options))
      .flatMap(figures)
      .filter((figure) => inkOn(figure).filter(({ kind }) => kind === "disc").length === 15);
    expect(strip.map(({ width }) => width)).toEqual(Array(5).fill(strip[0].width));
  },
);

test("the double-cross reads from left to right, and in large print keeps to one page", async () => {
  const steps = inkOn((await layOut("rules", {}))[1]).filter(({ text }) => /^([1-4]\.|Or)$/.test(text));
  expect(steps.toSorted((a, b) => a.left - b.left).map(({ text }) => text)).toEqual([
    "1.",
    "2.",
    "3.",
    "4.",
    "Or",
  ]);
  expect(new Set(steps.map(({ top }) => top)).size).toBe(1);
  const pages = await layOut("rules", { largePrint: true, lang: "de", paper: "letter" });
  expect(pages.map(textOn)).toContainEqual(expect.stringMatching(/Das Doppelopfer Wartet.*1\. X.*Oder du/));
});

test.each([{}, { largePrint: true }, { paper: "a5" }])(
  "with %j, the brief rules are whole on one side",
  async (options) => {
    const pages = (await layOut("rules", { brief: true, ...options })).map(textOn);
    expect(pages).toEqual([expect.stringMatching(/one new line.*must go again.*two boxes.*are a draw/)]);
    expect(pages[0]).not.toMatch(/chain|History/);
  },
);

test.each(["en", "fr", "de", "es"])(
  "in %s, brief rules in large print keep to one side under a full heading",
  async (lang) => {
    const heading = { title: "Games Night", host: "Sam", date: "12 May, 6 pm", link: "example.org" };
    expect(
      await layOut("rules", { brief: true, largePrint: true, paper: "letter", lang, ...heading }),
    ).toHaveLength(1);
  },
);

test("on A0, margins, lines and dots grow with the type", async () => {
  const [front, ...rest] = await layOut("rules", { paper: "a0" });
  expect(rest).toHaveLength(1);
  expect(front.width / MM).toBeCloseTo(841);
  const ink = inkOn(front);
  expect(Math.min(...ink.map(({ left }) => left)) / MM).toBeGreaterThan(55);
  expect(Math.min(...ink.flatMap(({ weight }) => weight ?? []))).toBeGreaterThan(2.8);
  expect(dotsOn(front)[0].radius / MM).toBeGreaterThan(4);
});
