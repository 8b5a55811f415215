import { expect, test } from "vitest";
import { PAPERS } from "../src/typeset/frame/paper.ts";
import { refusal, succeed } from "./support/cli.ts";
import { layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { dotsOn, MM, textOn } from "./support/printed.ts";

function sheet(flags) {
  return readPdf(succeed(`sheet -o - ${flags}`).bytes);
}

/** The dots to play on: those below the masthead's rule, which has one at each end. */
const gridDots = (page) => page.marks().dots.filter((dot) => dot.radius > 0.99 * MM);

test.each([
  ["a4", 210, 297],
  ["LETTER", 215.9, 279.4],
])("the default sheet on %s has four grids of 36 evenly spaced dots", (paper, width, height) => {
  const { pages } = sheet(`--paper ${paper}`);
  expect(pages).toHaveLength(1);
  expect(pages[0].width / MM).toBeCloseTo(width, 1);
  expect(pages[0].height / MM).toBeCloseTo(height, 1);

  const dots = gridDots(pages[0]);
  expect(dots).toHaveLength(144);
  const pitch = dots[1].x - dots[0].x;
  expect(pitch / MM).toBeGreaterThan(14);
  dots.forEach((dot, index) => {
    const corner = dots[index - (index % 36)];
    expect(dot.x - corner.x).toBeCloseTo((index % 6) * pitch, 1);
    expect(dot.y - corner.y).toBeCloseTo(Math.floor((index % 36) / 6) * pitch, 1);
  });
});

test("each game has its number, its total and a starter, who changes from game to game", () => {
  const text = sheet("--names Ana,Ben,Cy --pages 2").text();
  expect(text).toContain("6 × 6 dots, 25 boxes");
  expect(text.match(/Game \d+ Scores add up to 25/g)).toHaveLength(8);
  expect(text).toContain("Game 8");
  expect(text.match(/\w+(?= starts)/g)).toEqual(["Ana", "Ben", "Cy", "Ana", "Ben", "Cy", "Ana", "Ben"]);
});

test.each([
  ["--dots 2 --per-page 6", 24],
  ["--grid 7X4 --per-page 3", 84],
  ["--dots 26", 676],
  ["--dots 26 --paper letter --players 4", 676],
  ["--dots 30x30 --paper a3", 900],
  ["--paper 148x210mm --per-page 2", 72],
  ["--players 4 --paper letter --title Club", 144],
])("sheet %s has %i dots", (flags, count) => {
  expect(gridDots(sheet(flags).pages[0])).toHaveLength(count);
});

test("a wide grid is stacked and a tall one is set side by side, for the larger pitch", () => {
  const [wide, tall] = ["12x4", "3x14"].map((dots) =>
    gridDots(sheet(`--dots ${dots} --per-page 2`).pages[0]),
  );
  expect(wide[48].x).toBeCloseTo(wide[0].x);
  expect(tall[42].y).toBeCloseTo(tall[0].y);
});

test("grids that cannot fit are refused, with remedies that work", () => {
  const [, ...remedies] = /try (.+), or (.+)\./.exec(refusal("sheet --dots 12 --per-page 6"));
  for (const remedy of remedies) succeed(`sheet --dots 12 --per-page 6 ${remedy}`);
  const [, paper] = /try (.+)\./.exec(refusal("sheet --dots 30"));
  succeed(`sheet --dots 30 ${paper}`);
});

test.each([3, 6])("a grid of %i dots a side that is alone stands in the middle of its page", (dots) => {
  const [page] = sheet(`--dots ${dots} --per-page 1`).pages;
  const all = gridDots(page);
  expect(Math.abs((all[0].y + all.at(-1).y) / 2 - page.height / 2) / MM).toBeLessThan(10);
  expect((all[1].x - all[0].x) / MM).toBeGreaterThan(30);
});

test("a long run stores its grid once", () => {
  const forms = (pages) =>
    String(succeed(`sheet -o - --pages ${pages}`).bytes).match(/\/Subtype \/Form/g).length;
  expect(forms(200)).toBe(forms(10));
});

test("in large print, the paper that is suggested works with its own margins", () => {
  const [, paper] = /try (.+)\./.exec(refusal("sheet --large-print --dots 25x10 --paper a5"));
  succeed(`sheet --large-print --dots 25x10 ${paper}`);
});

test.each([
  [{ dots: 3, paper: "letter", largePrint: true }, 25, 2],
  [{ dots: 4, largePrint: true }, 25, 2],
  [{ largePrint: true, title: "Club", players: 4 }, 15, 2],
  [{ largePrint: true, dots: 4, boxes: "sums" }, 25, 2],
  [{ paper: "594x841mm", perPage: 1 }, 90, 3],
  [{ paper: "a0" }, 35, 3],
])("with %j, dots are over %i mm apart, and grow too", async (options, pitch, radius) => {
  const [first, second] = dotsOn((await layOut("sheet", options))[0]);
  expect((second.x - first.x) / MM).toBeGreaterThan(pitch);
  expect(first.radius / MM).toBeGreaterThan(radius);
});

test.each([...Object.keys(PAPERS), "70x70mm"])(
  "%s works, or is refused with paper that does",
  async (paper) => {
    for (const [name, own] of [
      ["sheet", { dots: 2 }],
      ["sheet", { dots: 30, landscape: true }],
      ["tournament", { count: 2, largePrint: true }],
    ]) {
      const pages = await layOut(name, { ...own, paper }).catch(({ hint }) => {
        const [, larger, turn] = /^try --paper (\w+)( --landscape| without --landscape)?\.$/.exec(hint);
        return layOut(name, { ...own, paper: larger, ...(turn && { landscape: !own.landscape }) });
      });
      expect(pages.length).toBeGreaterThan(0);
    }
  },
);

test("a name too long for any arrangement is shortened in the middle, with a warning", async () => {
  const name = `Ada ${"Wolfeschlegel ".repeat(7)}Alder`;
  const { bytes, stderr } = succeed(["sheet", "-o", "-", "--paper", "a6", "--names", name]);
  expect(readPdf(bytes).text()).toMatch(/Ada.*….*Alder/);
  expect(stderr).toContain("is shortened");
  expect(textOn((await layOut("sheet", { names: [name] }))[0])).toContain(name);
});
