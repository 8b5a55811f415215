import { expect, test } from "vitest";
import { allBoxes, allLines, sidesOf } from "../../src/game/grid.ts";
import { parseGrid, parseLines } from "../../src/game/notation.ts";
import { replay } from "../../src/game/position.ts";
import { canonicalKey, symmetriesOf } from "../../src/game/symmetry.ts";

const keyOf = (dots: string, lines: string) =>
  canonicalKey(replay(parseGrid(dots), parseLines(parseGrid(dots), lines)));

test.each(["2x2", "4x4", "5x3", "2x6"])("each symmetry of %s takes a box's sides along with it", (dots) => {
  const grid = parseGrid(dots);
  for (const { grid: turned, lines } of symmetriesOf(grid)) {
    expect(new Set(lines)).toEqual(new Set(allLines(turned)));
    const boxesOf = (of, move) =>
      allBoxes(of)
        .map((box) => sidesOf(of, box).map(move).sort().join())
        .sort();
    expect(boxesOf(grid, (side) => lines[side])).toEqual(boxesOf(turned, (side) => side));
  }
});

// By Burnside's lemma: (4096 + 2 × 8 + 64 + 2 × 128 + 2 × 64) / 8.
test("the 4,096 positions of 3 × 3 dots have 570 keys", () => {
  const grid = parseGrid("3x3");
  const games = Array.from({ length: 4096 }, (_, bits) =>
    allLines(grid).filter((line) => (bits >> line) & 1),
  );
  expect(new Set(games.map((moves) => canonicalKey(replay(grid, moves)))).size).toBe(570);
});

test("a grid on its side has the same key, and another grid has not", () => {
  expect(keyOf("4x3", "a1-b1")).toBe(keyOf("3x4", "c3-c4"));
  expect(keyOf("4x3", "a1-b1")).not.toBe(keyOf("3x4", "a1-b1"));
  expect(keyOf("4x3", "")).not.toBe(keyOf("6x2", ""));
});
