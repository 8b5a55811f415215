// Lesson 6: solve a small game.

import { parseLines } from "../../../game/notation.ts";
import { empty, played, withGapsDashed } from "../../content/scenes.ts";
import type { NotedScene } from "../diagram.ts";
import { gameFrom, playedOut } from "../games.ts";
import type { Case, Lesson, Task } from "../lesson.ts";
import { games, paired, SCORE, solvedBy } from "./tasks.ts";

/** The game of two boxes, with its last line heavy. */
const game = (lines: string): NotedScene => played("3x2", lines, 1);

/** X's first line, O's reply, and each second line of X's that differs. */
type Branch = readonly [first: string, reply: string, cases: readonly string[]];

const OUTSIDE: Branch = ["a1-b1", "a1-a2", ["b1-b2", "a2-b2", "c1-c2"]];
const MIDDLE: Branch = ["b1-b2", "a1-a2", ["a1-b1", "c1-c2"]];

function casesToFinish([first, reply, cases]: Branch): Task {
  const diagrams = cases.map((line): NotedScene => {
    const lines = `${first} ${reply} ${line}`;
    const scene = game(lines);
    return { ...scene, order: parseLines(scene.position.grid, lines) };
  });
  return { ...solvedBy(playedOut, diagrams), blanks: SCORE, lines: 2 };
}

const treeOf = ([first, reply, cases]: Branch): Case => ({
  scene: game(first),
  replies: [
    {
      scene: game(`${first} ${reply}`),
      replies: cases.map((line) => ({ scene: game(`${first} ${reply} ${line}`) })),
    },
  ],
});

const mirrored = (lines: string): NotedScene => ({ ...game(lines), mirrors: ["upright"] });

export function proof(): Lesson {
  const firstLines = ["a1-b1", "a1-a2", "b2-c2", "b1-b2", "a2-b2", "c1-c2", "b1-c1"].map(game);
  const oneBox = ["a1-b1", "a1-b1 b1-b2", "a1-b1 b1-b2 a2-b2", "a1-b1 b1-b2 a2-b2 a1-a2"];
  const reflections = ["a1-b1 b1-c1", "c1-c2 a1-a2", "b2-c2 a2-b2"];
  const endings = ["a1-b1 b1-c1 a2-b2 b2-c2", "b1-b2 a1-a2 c1-c2 a1-b1"];
  return {
    number: 6,
    name: "proof",
    ages: [10, 14],
    minutes: [10, 10, 15, 15, 5],
    cover: withGapsDashed(empty("3x2")),
    exhibits: [
      { diagrams: oneBox.map((lines) => played("2x2", lines, 1)) },
      { diagrams: ["a1-b1", "b1-c1"].map(mirrored) },
      { tree: [OUTSIDE, MIDDLE].map(treeOf) },
    ],
    keyExhibit: 3,
    game: { ...gameFrom(empty("3x2"), "b1-b2 a1-a2 c1-c2 a1-b1 a2-b2 b1-c1 b2-c2"), afterTask: 4 },
    sheet: [
      { ...games(empty("3x2"), 4), lines: 2 },
      {
        diagrams: [...firstLines, empty("3x2")],
        solved: [...firstLines, { ...empty("3x2"), mirrors: ["upright", "level"] }],
        lines: 2,
      },
      casesToFinish(OUTSIDE),
      casesToFinish(MIDDLE),
      { solved: [playedOut(game("b1-b2"))], lines: 3 },
    ],
    support: [
      paired(
        ...reflections.map((lines): [NotedScene, NotedScene] => [
          mirrored(lines.split(" ")[0]),
          mirrored(lines),
        ]),
      ),
      {
        ...solvedBy(
          playedOut,
          endings.map((lines) => played("3x2", lines)),
        ),
        blanks: SCORE,
        lines: 3,
      },
    ],
    stretch: [
      {
        diagrams: [empty("3x3")],
        solved: [{ ...empty("3x3"), mirrors: ["upright", "level", "falling", "rising"] }],
        lines: 4,
      },
      {
        diagrams: [empty("4x2")],
        solved: ["a1-a2", "b1-b2", "a1-b1", "b1-c1"].map((line) => played("4x2", line, 1)),
        lines: 4,
      },
    ],
  };
}
