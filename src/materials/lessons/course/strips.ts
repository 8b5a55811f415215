// Lesson 7: who wins a row of boxes? Its players must take every box on offer.

import { parseGrid, parseLines } from "../../../game/notation.ts";
import { scoreOf } from "../../../game/position.ts";
import { linesAtStart } from "../../../game/starts.ts";
import { bestLines, type Solution, solve } from "../../../solver/solve.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import { empty, withGapsDashed } from "../../content/scenes.ts";
import { after, gameFrom, playedOut, prepared } from "../games.ts";
import type { Lesson, NumberTable } from "../lesson.ts";
import { copies, games, paired, SCORE, solvedBy } from "./tasks.ts";

/** A strip whose bottom and ends are drawn. So few lines are left that pupils can settle the first cases by hand. */
function tray(boxes: number): Scene {
  const dots = `${boxes + 1}x2`;
  // The border's first lines are those along the top.
  return prepared(dots, linesAtStart(parseGrid(dots), "swedish").slice(boxes));
}

/** The best scores in the first so many trays. The solver may decline boxes, which first matters in a tray of 9. */
function results(count: number): NumberTable {
  const sizes = Array.from({ length: count }, (_, index) => index + 1);
  const scores = sizes.map((boxes) => scoreOf(playedOut(tray(boxes)).position));
  return [
    ["boxes", sizes],
    ["x-has", scores.map(([x]) => x)],
    ["o-has", scores.map(([, o]) => o)],
  ];
}

const opened = (boxes: number, line: string): Scene => after(tray(boxes), line, 1);

export function strips(): Lesson {
  const firstLines = [
    [1, "a1-b1"],
    [2, "a1-b1"],
    [2, "b1-b2"],
    [3, "a1-b1"],
    [3, "b1-b2"],
    [3, "b1-c1"],
  ] as const;
  const [five, six] = [tray(5), tray(6)];
  const copying = "d1-d2 b1-c1 e1-f1";
  return {
    number: 7,
    name: "strips",
    ages: [10, 14],
    minutes: [5, 15, 10, 20, 10],
    cover: tray(5),
    exhibits: [
      { diagrams: [withGapsDashed(tray(3))] },
      { diagrams: [1, 2, 3].map(tray) },
      { table: results(8) },
    ],
    keyExhibit: 3,
    game: { ...gameFrom(six, `${copying} a1-b1 b1-b2 c1-c2 c1-d1 f1-g1 f1-f2 e1-e2 d1-e1`), afterTask: 4 },
    sheet: [
      {
        diagrams: firstLines.map(([boxes]) => tray(boxes)),
        solved: firstLines.map(([boxes, line]) => playedOut(opened(boxes, line))),
        blanks: SCORE,
      },
      { table: results(3), lines: 3, isOpen: true },
      { diagrams: copies(tray(4), 4), solved: [playedOut(opened(4, "c1-c2"))], blanks: SCORE, lines: 1 },
      { diagrams: copies(six, 2), solved: [after(six, copying, 1)], lines: 4 },
      { solved: [playedOut(opened(2, "b1-b2"))], lines: 2 },
    ],
    support: [
      {
        ...solvedBy(
          playedOut,
          ["a1-b1", "b1-b2", "b1-c1"].map((line) => opened(2, line)),
        ),
        blanks: SCORE,
        lines: 2,
      },
      {
        ...paired(
          [opened(6, "d1-d2 b1-c1"), opened(6, copying)],
          [opened(6, "d1-d2 e1-f1"), opened(6, "d1-d2 e1-f1 b1-c1")],
        ),
        blanks: SCORE,
        lines: 2,
      },
    ],
    stretch: [
      {
        ...games(empty("5x2"), 2),
        solved: [{ ...empty("5x2"), dashed: parseLines(parseGrid("5x2"), "c1-c2") }],
        lines: 2,
      },
      {
        diagrams: copies(five, 4),
        solved: [{ ...five, dashed: bestLines(solve(five.position) as Solution) }],
        blanks: SCORE,
        lines: 2,
      },
    ],
    proof: ["lessons.strips.proof.1", "lessons.strips.proof.2", "lessons.strips.proof.3"],
  };
}
