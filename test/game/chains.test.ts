import { expect, test } from "vitest";
import { chainsOf, runOf } from "../../src/game/chains.ts";
import { formatLine, parseGrid, parseLines } from "../../src/game/notation.ts";
import { replay } from "../../src/game/position.ts";

const positionOf = (dots: string, lines: string) =>
  replay(parseGrid(dots), parseLines(parseGrid(dots), lines));

test.each([
  ["nothing on an empty grid", "3x3", "", []],
  ["a lone corner", "3x3", "a2-b2 b1-b2", ["chain 0: a1-b1 a1-a2"]],
  ["a chain from edge to edge", "3x2", "a1-b1 b1-c1 a2-b2 b2-c2", ["chain 1 0: c1-c2 b1-b2 a1-a2"]],
  [
    "a chain that stops at a junction",
    "4x2",
    "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1",
    ["chain 1 0: c1-c2 b1-b2 a1-a2"],
  ],
  [
    "a loop",
    "3x3",
    "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3",
    ["loop 2 3 1 0: a2-b2 b2-b3 b2-c2 b1-b2"],
  ],
])("chainsOf finds %s", (_, dots, lines, expected) => {
  const position = positionOf(dots, lines);
  const found = chainsOf(position).map(({ boxes, lines, isLoop }) => {
    const names = lines.map((line) => formatLine(position.grid, line));
    return `${isLoop ? "loop" : "chain"} ${boxes.join(" ")}: ${names.join(" ")}`;
  });
  expect(found).toEqual(expected);
});

test.each([
  ["no box on offer", "3x2", "a1-b1 a2-b2", "", []],
  ["a run that stops at a junction", "4x2", "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 a1-a2", "b1-b2 c1-c2", [0, 1]],
  ["two boxes by one line", "3x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2", "b1-b2", [0, 1]],
  [
    "two runs that open a junction",
    "4x2",
    "a1-b1 a2-b2 a1-a2 c1-d1 c2-d2 d1-d2 b1-c1",
    "b1-b2 c1-c2 b2-c2",
    [0, 2, 1],
  ],
])("runOf sees %s", (_, dots, moves, lines, boxes) => {
  expect(runOf(positionOf(dots, moves))).toEqual({ lines: parseLines(parseGrid(dots), lines), boxes });
});
