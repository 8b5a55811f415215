// Lesson 5: give two, take more. The pupil plays O.

import { allLines } from "../../../game/grid.ts";
import { replay } from "../../../game/position.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import { empty, played } from "../../content/scenes.ts";
import { doubleCross, longChains } from "../../content/tactics.ts";
import { after, gameFrom, playedOut } from "../games.ts";
import type { Lesson } from "../lesson.ts";
import { games, paired, SCORE, solvedBy } from "./tasks.ts";

/** A chain in each row, of which X has just opened the top one. */
function openedRows(chains: number, boxes: number): Scene {
  const grid = { columns: boxes + 1, rows: chains + 1 };
  const lines = allLines(grid).slice(0, boxes * grid.rows + 1);
  return { position: replay(grid, lines), heavy: lines.slice(-1) };
}

export function gift(): Lesson {
  const { opened, left, forced, won, greedy } = doubleCross();
  const last = [1, 2, 3, 4, 5, 6];
  const [three, four, twoFours] = [openedRows(1, 3), openedRows(1, 4), openedRows(2, 4)];
  const loop = played(
    "6x3",
    "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 b2-c2 c3-d3 d3-e3 e3-f3 a1-a2 d1-d2 f1-f2 a2-a3 b2-b3 d2-d3 f2-f3 e1-e2",
    1,
  );
  return {
    number: 5,
    name: "gift",
    ages: [9, 12],
    minutes: [5, 15, 10, 15, 5],
    cover: longChains(),
    exhibits: [{ diagrams: [opened] }, { diagrams: [left] }, { diagrams: [left] }],
    keyExhibit: 2,
    game: { ...gameFrom(opened, "b1-b2 c1-d1 c1-c2 a2-a3 b2-b3 c2-c3 d2-d3 d2-e2 d1-e1"), afterTask: 1 },
    sheet: [
      { ...paired([opened, greedy], [opened, won]), blanks: SCORE, lines: 2 },
      {
        table: [
          ["last-chain", last],
          ["take-all", last.map(() => 3)],
          ["give-two", last.map((boxes) => 1 + boxes)],
        ],
        lines: 2,
      },
      { ...solvedBy(playedOut, [openedRows(3, 4)]), lines: 4 },
      games(empty("5x4"), 2),
      { ...paired([forced, won]), lines: 3 },
    ],
    support: [
      paired([three, after(three, "b1-b2 d1-d2", 1)], [four, after(four, "b1-b2 c1-c2 e1-e2", 1)]),
      {
        ...paired(
          [twoFours, playedOut(after(twoFours, "b1-b2 c1-c2 d1-d2 e1-e2"))],
          [twoFours, playedOut(twoFours)],
        ),
        blanks: SCORE,
        lines: 2,
      },
    ],
    stretch: [
      { diagrams: [openedRows(5, 6)], solved: [], lines: 4 },
      { ...paired([loop, after(loop, "e2-e3", 1)]), blanks: SCORE, lines: 4 },
    ],
  };
}
