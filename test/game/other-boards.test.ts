import { expect, test } from "vitest";
import { formatLine, parseGrid } from "../../src/game/notation.ts";
import { linesAtStart } from "../../src/game/starts.ts";
import { triangleGrid } from "../../src/game/triangles.ts";
import { drawTriangles } from "../../src/typeset/frame/triangles.ts";

test.each([
  [[1, 2], 1, 3],
  [[1, 2, 3, 4], 9, 9],
  [[2, 3, 2], 6, 6],
  [[4, 3, 4, 3, 4], 20, 14],
])("rows of %j dots make %i triangles with equal sides, inside a border of %i", (rows, count, border) => {
  const grid = triangleGrid(rows);
  expect([grid.triangles.length, grid.border.length]).toEqual([count, border]);
  expect(grid.lines).toHaveLength(grid.dots.length + count - 1);
  for (const sides of grid.triangles) expect(new Set(sides.flatMap((side) => grid.lines[side])).size).toBe(3);

  const { marks, width, height } = drawTriangles({ grid, drawn: [...grid.lines.keys()] }, 40, {});
  for (const { from, to } of marks.filter(({ kind }) => kind === "stroke"))
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(40);
  const dots = marks.filter(({ kind }) => kind === "disc");
  expect(Math.max(...dots.map(({ x, radius }) => x + radius))).toBeCloseTo(width);
  expect(Math.max(...dots.map(({ y, radius }) => y + radius))).toBeCloseTo(height);
});

test.each([
  ["icelandic", "a3-b3 b3-c3 a1-a2 a2-a3"],
  ["swedish", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 c1-c2 a2-a3 c2-c3"],
])("the %s start", (start, lines) => {
  const grid = parseGrid("3x3");
  expect(
    linesAtStart(grid, start)
      .map((line) => formatLine(grid, line))
      .join(" "),
  ).toBe(lines);
});
