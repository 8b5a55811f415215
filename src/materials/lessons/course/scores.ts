// Lesson 2: which scores can happen?

import { empty } from "../../content/scenes.ts";
import { counted, finished, gameFrom } from "../games.ts";
import type { Lesson, NumberTable } from "../lesson.ts";
import { games, SCORE } from "./tasks.ts";

/** Every score on a grid of so many boxes. */
function bonds(boxes: number): NumberTable {
  const xs = [...Array(boxes + 1).keys()];
  return [
    ["x-has", xs],
    ["o-has", xs.toReversed()],
  ];
}

export function scores(): Lesson {
  const small = (...xs: number[]) => xs.map((boxes) => finished("3x3", boxes));
  const moves = "a1-b1 b1-c1 a2-b2 b2-c2 a3-b3 b3-c3 b1-b2 a1-a2 c1-c2 b2-b3 a2-a3 c2-c3";
  const wins = [5, 6, 7, 8, 9];
  return {
    number: 2,
    name: "scores",
    ages: [6, 8],
    minutes: [10, 10, 10, 10, 5],
    cover: finished("4x3", 4),
    exhibits: [
      { diagrams: small(3) },
      { diagrams: small(4, 3, 2, 1, 0) },
      { diagrams: [finished("4x3", 3), finished("4x4", 5)] },
    ],
    keyExhibit: 2,
    game: { ...gameFrom(empty("3x3"), moves), afterTask: 0 },
    sheet: [
      games(empty("4x3"), 4),
      { table: bonds(6), lines: 2 },
      {
        diagrams: ["4x2", "3x3", "4x4"].map(empty),
        solved: [finished("4x2", 2), finished("3x3", 2), finished("4x4", 5)],
        blanks: ["boxes", "tie"],
        lines: 1,
      },
      { diagrams: [empty("4x4")], solved: [counted("4x4")], lines: 3 },
      { diagrams: [empty("5x4")], solved: [finished("5x4", 7), finished("5x4", 6)], lines: 3 },
    ],
    support: [
      { diagrams: small(1, 2, 4), blanks: ["x", "o", "total"] },
      { table: bonds(4), diagrams: [counted("3x3")], lines: 1 },
    ],
    stretch: [
      {
        table: [
          ["x-has", wins],
          ["o-has", wins.map((boxes) => 9 - boxes)],
          ["margin", wins.map((boxes) => boxes - (9 - boxes))],
        ],
        lines: 2,
      },
      { diagrams: [empty("4x4")], blanks: SCORE, lines: 5 },
    ],
  };
}
