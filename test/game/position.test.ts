import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { allBoxes, allLines, boxCount, boxesBeside, sidesOf } from "../../src/game/grid.ts";
import { formatLine, PLAYER_MARKS, parseGrid, parseLine, parseLines } from "../../src/game/notation.ts";
import { isOver, replay, scoreOf } from "../../src/game/position.ts";

const grids = fc.record({ columns: fc.integer({ min: 2, max: 30 }), rows: fc.integer({ min: 2, max: 30 }) });

test.each([
  ["3x2", 2, "a1-b1", { score: [0, 0], toMove: "O" }],
  ["3x2", 2, "a1-b1 a2-b2 a1-a2 b1-b2", { score: [0, 1], toMove: "O" }],
  ["3x3", 2, "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2", { score: [2, 0], toMove: "X" }],
  ["3x3", 2, "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2 a3-b3", { score: [2, 0], toMove: "O" }],
  ["3x3", 3, "a1-b1 a2-b2 a3-b3", { score: [0, 0, 0], toMove: "X" }],
])("on %s dots with %i players, %s", (dots, players, lines, expected) => {
  const grid = parseGrid(dots);
  const position = replay(grid, parseLines(grid, lines), players);
  expect({ score: scoreOf(position), toMove: PLAYER_MARKS[position.toMove] }).toEqual(expected);
});

test.each([
  ["a1-b2", /a1-b2 is a diagonal/],
  ["a1-c1", /a1-c1 does not join/],
  ["c1-d1", /d1 is off the grid/],
  ["a0-a1", /a0 is off the grid/],
  ["a1-b1 B1-A1", /a1-b1 is drawn twice/],
  ["a1", /"a1" is not a line/],
])("%s is refused", (lines, message) => {
  const grid = parseGrid("3");
  expect(() => replay(grid, parseLines(grid, lines))).toThrow(message);
});

test.each(["6", "6x6", "6X6", "6×6", " 6 x 6 "])("%j is 6 × 6 dots", (text) => {
  expect(parseGrid(text)).toEqual({ columns: 6, rows: 6 });
});

test("on any grid, lines and boxes agree, names read back, and a full game shares out every box", () => {
  const property = fc.property(grids, (grid) => {
    const lines = allLines(grid);
    expect(lines.map((line) => parseLine(grid, formatLine(grid, line)))).toEqual(lines);
    expect(
      allBoxes(grid).every((box) =>
        sidesOf(grid, box).every((side) => boxesBeside(grid, side).includes(box)),
      ),
    ).toBe(true);
    const end = replay(grid, seeded("game").shuffle(lines));
    expect([isOver(end), scoreOf(end)[0] + scoreOf(end)[1]]).toEqual([true, boxCount(grid)]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
