import { expect, test } from "vitest";
import { boxCount, endsOf, type Grid } from "../../src/game/grid.ts";
import { formatGrid, parseGrid } from "../../src/game/notation.ts";
import { DotboxError } from "../../src/problem/error.ts";
import { exampleOf, holds, TYPES, typesAt } from "../../src/puzzles/catalogue.ts";
import { type DealOptions, dealSheet, typesOf } from "../../src/puzzles/deal.ts";
import {
  LEVELS,
  type Level,
  type Puzzle,
  puzzleToJson,
  TYPE_NAMES,
  type TypeName,
} from "../../src/puzzles/puzzle.ts";

const deal = (options: Partial<DealOptions>) =>
  dealSheet({ seed: ["test"], level: 2, puzzles: 6, ...options });

const sheetsOf = (type: TypeName, count: number): (readonly Puzzle[])[] =>
  Array.from({ length: count }, (_, i) => deal({ seed: [type, i], types: [type], puzzles: 4 }).puzzles);

/** The same for puzzles that match under rotation or reflection, worked out from where the lines lie. */
function shapeOf({ grid, moves }: Puzzle): string {
  let [width, height] = [2 * grid.columns - 2, 2 * grid.rows - 2];
  let middles = moves.map((line) => endsOf(grid, line)).map(([a, b]) => [a.column + b.column, a.row + b.row]);
  const views = [];
  for (let i = 0; i < 8; i++) {
    middles = middles.map(([x, y]) => (i % 2 === 0 ? [width - x, y] : [y, x]));
    if (i % 2 === 1) [width, height] = [height, width];
    views.push(`${width} ${height} ${middles.map(String).sort().join(" ")}`);
  }
  return views.sort()[0];
}

const shareOf = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length / items.length;

test("a seed gives the same sheet on every machine", () => {
  const codes = LEVELS.map((level) =>
    deal({ seed: ["autumn", 1], level })
      .puzzles.map((p) => puzzleToJson(p).code)
      .join(" "),
  );
  expect(codes).toMatchInlineSnapshot(`
    [
      "348KR-3T 3MF57-R6Y 2M762-84W92-3 32M4J-WM27 28PCK-656K7-N 2F4C4-VYCJH",
      "24F22-47F5T 32T4R-5W9XD-25 3RPRP-CJJ 29MTY-MPK38 36TW5-F6K4F 2MH9V-MTKNT-2P",
      "22MWR-5PT2H 3V62V-MPP2W-3C 3R87W-YPWC5-K9NW 22J2M-7CH2F-47 29WNC-9VJV6-2X 3XKTP-C7F7N-X56",
      "22478-XMK8R-2J 3JJY8-3T7RX-PN97 3YW6J-KHKM9-8F34 3KT44-K5RVJ-29 272TN-54789-7M3Y 2W7KR-WRKJ3-TK27",
      "26DWF-4DP4F 3N5CD-75P29 2VXMT-RVKFT-24 25JDJ-RCWY8-2R 37M75-3WK8T-R845 2THH6-V63MT-H42V",
      "2NR4K-P93VY-97D 377K3-D2CMV-V8D 29FW9-H2F69-XJ3 3YCFK-9D3R6-3W 39DCK-WYK4X 2HP26-YP3PR-25",
    ]
  `);
});

test.each(LEVELS)("neighbours at level %i get different sheets", (level) => {
  const [mine, yours] = [1, 2].map((sheet) => deal({ seed: ["autumn", sheet], level }).puzzles.map(shapeOf));
  expect(mine.filter((shape) => yours.includes(shape))).toEqual([]);
});

test.each(LEVELS)(
  "60 puzzles of level %i repeat neither each other nor an example, easier ones first",
  (level) => {
    const { puzzles, ranShort } = deal({ level, puzzles: 60 });
    const types = typesAt(level);
    expect(ranShort).toBe(false);
    expect(puzzles.map(({ type }) => type)).toEqual(
      types.flatMap((type) => Array(60 / types.length).fill(type)),
    );
    const shapes = [...puzzles, ...types.map(exampleOf)].map(shapeOf);
    expect(shapes.slice(0, 60).filter((shape, i) => shapes.lastIndexOf(shape) !== i)).toEqual([]);
    for (const type of types) {
      const sizes = puzzles.filter((puzzle) => puzzle.type === type).map(({ grid }) => boxCount(grid));
      expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
      expect(new Set(sizes).size).toBe(new Set(TYPES[type].dots).size);
    }
  },
);

test("chosen types replace the level's, and come in order of difficulty", () => {
  const types = ["who-wins", "count-score", "who-wins"] as const;
  expect(typesOf({ level: 3, types })).toEqual(["count-score", "who-wins"]);
});

test.each<[Level, number, string]>([
  [6, 6, "123456"],
  [3, 6, "112233"],
  [4, 6, "122344"],
  [6, 3, "246"],
  [5, 1, "5"],
])("a mixed sheet of level %i with %i puzzles has the levels %s", (level, puzzles, levels) => {
  const types = deal({ level, puzzles, mix: true }).puzzles.map(({ type }) => type);
  expect(types.map((type) => TYPES[type].level).join("")).toBe(levels);
  expect(new Set(types).size).toBe(puzzles);
});

test("mixed sheets come round to every type", () => {
  const { puzzles } = deal({ level: 6, puzzles: 30, mix: true });
  expect([...new Set(puzzles.map(({ type }) => type))]).toEqual(TYPE_NAMES);
});

test.each<[TypeName, string, (puzzle: Puzzle) => boolean]>([
  ["finishes-box", "yes", ({ answer }) => "yes" in answer && answer.yes],
  ["double-cross", "take them all", ({ reason }) => reason.key === "take-all"],
  ["who-wins", "X", ({ answer }) => "score" in answer && answer.score[0] > answer.score[1]],
  [
    "who-wins",
    "the player to move",
    ({ answer, position: { toMove } }) =>
      "score" in answer && answer.score[toMove] > answer.score[1 - toMove],
  ],
])("in %s, guessing %s is right for two puzzles of four, in no set place", (type, _, isRight) => {
  const sheets = sheetsOf(type, 60).map((sheet) => sheet.map(isRight));
  for (const sheet of sheets) expect(sheet.filter(Boolean)).toHaveLength(2);
  for (const place of [0, 1, 2, 3]) {
    expect(Math.abs(shareOf(sheets, (sheet) => sheet[place]) - 0.5)).toBeLessThan(0.2);
  }
});

test.each<[TypeName, string[]]>([
  ["finishes-box", ["fourth-side", "third-side", "too-few-sides"]],
  ["count-score", ["count-marks", "three-sides-trap"]],
  ["open-chain", ["shortest-chain", "shortest-in-middle"]],
  ["leave-four", ["leave-four", "take-four"]],
  ["chain-or-loop", ["keep-loop", "open-loop"]],
  ["who-wins", ["long-chains", "one-long-chain", "short-then-long"]],
  ["winning-line", ["wins-by-gift", "wins-quietly"]],
])("%s meets each of its reasons often", (type, keys) => {
  const puzzles = sheetsOf(type, 20).flat();
  for (const key of keys) expect(shareOf(puzzles, ({ reason }) => reason.key === key)).toBeGreaterThan(0.1);
});

test.each<TypeName>(["two-boxes", "safe-line", "open-chain", "double-cross", "winning-line"])(
  "no corner holds two answers among four of %s",
  (type) => {
    for (const sheet of sheetsOf(type, 10)) {
      const corners = sheet.flatMap(({ grid, answer }) => {
        const dots = "lines" in answer ? answer.lines.flatMap((line) => endsOf(grid, line)) : [];
        const across = dots.reduce((sum, dot) => sum + 2 * dot.column + 1 - grid.columns, 0);
        const down = dots.reduce((sum, dot) => sum + 2 * dot.row + 1 - grid.rows, 0);
        return across * down === 0 ? [] : [`${Math.sign(across)} ${Math.sign(down)}`];
      });
      expect(corners).toEqual([...new Set(corners)]);
    }
  },
);

const GRIDS: Grid[] = [];
for (let columns = 2; columns <= 12; columns++) {
  for (let rows = 2; rows <= 12; rows++) GRIDS.push({ columns, rows });
}
GRIDS.push(...["30x2", "2x30", "30x5", "3x30"].map(parseGrid));

test.each(TYPE_NAMES)("every grid that is said to hold %s gives a puzzle", (type) => {
  for (const dots of GRIDS.filter((grid) => holds(grid, type))) {
    expect(deal({ types: [type], puzzles: 1, dots }).puzzles[0].grid, formatGrid(dots)).toEqual(dots);
  }
});

function refusalOf(options: Partial<DealOptions>): string {
  try {
    deal(options);
  } catch (error) {
    if (error instanceof DotboxError) return `${error.message} ${error.hint}`;
    throw error;
  }
  return "";
}

test.each<[string, TypeName, RegExp]>([
  ["2x2", "finishes-box", /2 × 2 dots cannot hold a finishes-box puzzle\. use --dots 3x3/],
  ["3x3", "double-cross", /cannot hold a double-cross puzzle\. use --dots 4x3/],
  ["13x12", "safe-line", /too large for puzzles.*12x12/],
  ["9x2", "leave-four", /cannot hold a leave-four puzzle\. use --dots 4x4/],
  ["7x7", "control", /too large for puzzles.*25 boxes at most, as in --dots 6x6/],
  ["3x3", "open-chain", /needs 6 different puzzles.*gave only 3\. ask for --puzzles 3 or fewer/],
])("%s dots with %s is refused, with what would work", (dots, type, message) => {
  expect(refusalOf({ dots: parseGrid(dots), types: [type] })).toMatch(message);
});

test("when one type runs dry the others take its places, and the sheet says so", () => {
  const { puzzles, ranShort } = deal({ level: 2, dots: parseGrid("4x2"), puzzles: 6 });
  expect(ranShort).toBe(true);
  expect(puzzles.filter(({ type }) => type === "two-boxes")).toHaveLength(1);
  expect(new Set(puzzles.map(shapeOf)).size).toBe(6);
});
