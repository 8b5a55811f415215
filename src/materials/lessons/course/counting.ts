// Lesson 3: dots, lines and boxes.

import { allDots, allLines, boxCount, lineCount } from "../../../game/grid.ts";
import { parseGrid } from "../../../game/notation.ts";
import { replay } from "../../../game/position.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import { empty } from "../../content/scenes.ts";
import { counted, gameFrom, withStart } from "../games.ts";
import type { Lesson } from "../lesson.ts";

/** An empty grid with all its lines across drawn, and then with all its lines down. */
function acrossAndDown(dots: string): Scene[] {
  const grid = parseGrid(dots);
  const [lines, across] = [allLines(grid), (grid.columns - 1) * grid.rows];
  return [lines.slice(0, across), lines.slice(across)].map((some) => ({ position: replay(grid, some) }));
}

export function counting(): Lesson {
  const sides = [2, 3, 4, 5, 6];
  const squares = sides.map((dots) => ({ columns: dots, rows: dots }));
  const [drawn, measured] = [
    ["2x2", "3x3", "4x4"],
    ["4x3", "5x3"],
  ];
  return {
    number: 3,
    name: "counting",
    ages: [8, 11],
    minutes: [10, 10, 10, 15, 5],
    cover: counted("4x4"),
    exhibits: [
      { diagrams: [empty("4x3")] },
      { diagrams: acrossAndDown("4x3") },
      { diagrams: [counted("5x4")] },
    ],
    keyExhibit: 2,
    game: {
      ...gameFrom(empty("3x2"), "a1-b1 a1-a2 c1-c2 b1-c1 b1-b2 a2-b2 b2-c2"),
      afterTask: 0,
      tallies: ["lines"],
    },
    sheet: [
      { diagrams: drawn.map(empty), solved: drawn.map(counted), blanks: ["dots", "boxes", "lines"] },
      {
        table: [
          ["side", sides],
          ["dots", squares.map((grid) => allDots(grid).length)],
          ["boxes", squares.map(boxCount)],
          ["lines", squares.map(lineCount)],
        ],
        diagrams: [empty("5x5")],
        lines: 3,
      },
      { diagrams: [empty("6x4")], solved: acrossAndDown("6x4"), lines: 3 },
      { lines: 4 },
      { solved: [counted("7x7")], lines: 2 },
    ],
    support: [
      { diagrams: ["3x3", "4x2"].map(empty), blanks: ["across", "down"] },
      {
        diagrams: measured.map((dots) => withStart(dots, "swedish")),
        solved: measured.map(counted),
        blanks: ["area"],
        lines: 2,
      },
    ],
    stretch: [
      { diagrams: [empty("7x5")], solved: ["7x3", "5x4"].map(counted), lines: 2 },
      { diagrams: [empty("5x3")], lines: 3 },
    ],
  };
}
