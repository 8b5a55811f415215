// Lesson 1: make a box.

import type { Scene } from "../../../typeset/frame/position.ts";
import { empty, played, playSteps, withGapsDashed } from "../../content/scenes.ts";
import { counted, finished, gameFrom, lastLineAsked } from "../games.ts";
import type { Lesson, Task } from "../lesson.ts";
import { games, paired, SCORE, solvedBy } from "./tasks.ts";

const oneBox = (lines: string): Scene => played("2x2", lines);

const linesToCount = (...grids: string[]): Task => ({
  diagrams: grids.map(empty),
  solved: grids.map(counted),
  blanks: ["lines"],
});

export function box(): Lesson {
  const { draw, claim, count } = playSteps(2);
  const moves = "a1-b1 a1-a2 c2-c3 a2-b2 b1-b2 b2-c2 b3-c3 b2-b3 c1-c2 b1-c1 a2-a3 a3-b3";
  return {
    number: 1,
    name: "box",
    ages: [5, 7],
    minutes: [5, 5, 10, 15, 5],
    cover: claim,
    exhibits: [{ diagrams: [draw, claim] }, { diagrams: [count] }, { diagrams: [claim] }],
    keyExhibit: 1,
    game: { ...gameFrom(empty("3x3"), moves), afterTask: 0 },
    sheet: [
      {
        ...solvedBy(withGapsDashed, ["a1-b1 a1-a2 a2-b2", "a1-a2", "a1-b1 b1-b2", ""].map(oneBox)),
        blanks: ["lines"],
      },
      paired(
        lastLineAsked("3x3", "a1-b1 a1-a2 a2-b2 c2-c3 b1-b2"),
        lastLineAsked("3x3", "b2-c2 b3-c3 c2-c3 a1-b1 a2-a3 b2-b3"),
        lastLineAsked("3x3", "b1-c1 b1-b2 c1-c2 b2-b3 c2-c3 b3-c3 b2-c2"),
      ),
      { diagrams: [finished("3x3", 1), finished("4x3", 3), finished("4x4", 5)], blanks: SCORE },
      games(empty("3x3"), 6),
      { ...solvedBy(withGapsDashed, [oneBox("a1-b1 b1-b2 a1-a2")]), lines: 2 },
    ],
    support: [
      {
        diagrams: ["a1-b1 a1-a2 b1-b2", "a1-a2 a2-b2", "a1-b1"].map(oneBox).map(withGapsDashed),
        blanks: ["lines"],
      },
      games(empty("3x2"), 6),
    ],
    stretch: [
      { ...linesToCount("2x2", "3x2", "4x2"), lines: 2 },
      { ...linesToCount("5x2", "3x3"), lines: 2 },
    ],
  };
}
