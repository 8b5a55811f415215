// Lesson 9: change the rules, and see what stays true.

import { type TriangleGrid, triangleGrid } from "../../../game/triangles.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import type { TriangleScene } from "../../../typeset/frame/triangles.ts";
import { empty, played, twoBoxes } from "../../content/scenes.ts";
import { gameFrom, playedOut, withStart } from "../games.ts";
import type { Lesson } from "../lesson.ts";
import { copies, paired, SCORE, solvedBy } from "./tasks.ts";

const TALLIES = ["doubles", "turns"] as const;

/** One large triangle, with so many dots on a side. */
const triangle = (side: number): TriangleGrid =>
  triangleGrid(Array.from({ length: side }, (_, row) => row + 1));

const withEveryLine = (grid: TriangleGrid): TriangleScene => ({ grid, drawn: [...grid.lines.keys()] });

const bordered = (dots: string): Scene => withStart(dots, "swedish");

export function variants(): Lesson {
  const [small, large, hexagon] = [triangle(3), triangle(4), triangleGrid([2, 3, 2])];
  // X has drawn the first line and the third, and so has won the top triangle.
  const firstWin: TriangleScene = { grid: large, drawn: large.triangles[0], labels: [[0, "X"]] };
  const sides = [2, 3, 4, 5];
  const grids = sides.map(triangle);
  const middleFirst = (lines: string): Scene => ({
    ...played("3x2", `b1-b2 ${lines}`),
    heavy: played("3x2", "b1-b2", 1).heavy,
  });
  return {
    number: 9,
    name: "variants",
    ages: [11, 14],
    minutes: [5, 15, 15, 20, 5],
    cover: firstWin,
    exhibits: [
      { diagrams: [twoBoxes().after] },
      { diagrams: [firstWin, bordered("4x4"), played("2x2", "a1-b1 b1-b2 a2-b2 a1-a2", 1)] },
      { diagrams: [withEveryLine(hexagon)] },
    ],
    keyExhibit: 2,
    game: {
      ...gameFrom(bordered("4x3"), "b2-c2 a2-b2 b1-b2 c1-c2 c2-d2 c2-c3 b2-b3"),
      afterTask: 2,
      tallies: ["turns", "doubles"],
    },
    sheet: [
      {
        diagrams: copies({ grid: large }, 2),
        solved: [withEveryLine(large)],
        blanks: [...SCORE, ...TALLIES],
        lines: 1,
      },
      { diagrams: ["3x3", "4x3", "4x4"].map(bordered), blanks: TALLIES, lines: 2 },
      {
        ...paired(
          [empty("2x2"), played("2x2", "a1-b1 b1-b2 a2-b2 a1-a2")],
          [empty("3x2"), middleFirst("a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2")],
          [empty("3x2"), middleFirst("a1-b1 a2-b2 a1-a2 b1-c1 b2-c2 c1-c2")],
        ),
        blanks: SCORE,
        lines: 2,
      },
      { diagrams: [empty("4x4"), { grid: large }], lines: 2, isOpen: true },
      { diagrams: [{ grid: hexagon }], solved: [withEveryLine(hexagon)], lines: 2 },
    ],
    support: [
      { diagrams: copies({ grid: small }, 3), solved: [withEveryLine(small)], blanks: SCORE, lines: 2 },
      { ...solvedBy(playedOut, [bordered("3x3")]), blanks: SCORE, lines: 3 },
    ],
    stretch: [
      {
        table: [
          ["side", sides],
          ["dots", grids.map(({ dots }) => dots.length)],
          ["triangles", grids.map(({ triangles }) => triangles.length)],
          ["lines", grids.map(({ lines }) => lines.length)],
        ],
        diagrams: [{ grid: grids[3] }],
        lines: 2,
      },
      { diagrams: ["3x3", "4x3"].map((dots) => withStart(dots, "icelandic")), blanks: TALLIES, lines: 1 },
    ],
    proof: ["lessons.variants.proof.1", "lessons.variants.proof.2", "lessons.variants.proof.3"],
  };
}
