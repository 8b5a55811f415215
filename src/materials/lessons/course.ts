// The six lessons. A test holds every number in their words to these pictures, and to the solver.

import { allDots, boxCount, lineCount } from "../../game/grid.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { empty, openChain, played, playSteps, withGapsDashed, withRunNumbered } from "../content/scenes.ts";
import { doubleCross, longChains, thirdSide } from "../content/tactics.ts";
import {
  acrossAndDown,
  finished,
  lastLineAsked,
  playedOut,
  withBoxesNumbered,
  withShortestChainDashed,
  withSidesCounted,
} from "./games.ts";
import type { Outline, Task } from "./lesson.ts";

const SCORE = ["x", "o"] as const;

/** Grids to play on. They are one scene repeated, which a slide shows once. */
const games = (dots: string, count: number): Task => ({
  scenes: new Array(count).fill(empty(dots)),
  blanks: SCORE,
});

/** Pictures, each with what `solve` makes of it. */
const solvedBy = (solve: (scene: Scene) => Scene, scenes: Scene[]): Task => ({
  scenes,
  solved: scenes.map(solve),
});

/** Pictures as pairs: asked, and solved. */
const paired = (...pairs: [Scene, Scene][]): Task => ({
  scenes: pairs.map(([asked]) => asked),
  solved: pairs.map(([, solved]) => solved),
});

function makeABox(): Outline {
  const { draw, claim, count } = playSteps(2);
  const unfinished = ["a1-b1 a1-a2 a2-b2", "a1-a2", "a1-b1 b1-b2", ""].map((lines) => played("2x2", lines));
  return {
    name: "box",
    ages: [5, 7],
    minutes: [5, 5, 10, 15, 5],
    commonCore: "K.CC.B.5, K.CC.C.6",
    years: [1],
    cover: claim,
    opening: [[draw, claim], [count]],
    keySlide: 1,
    tasks: [
      { ...solvedBy(withGapsDashed, unfinished), blanks: ["lines"] },
      paired(
        lastLineAsked("3x3", "a1-b1 a1-a2 a2-b2 c2-c3 b1-b2"),
        lastLineAsked("3x3", "b2-c2 b3-c3 c2-c3 a1-b1 a2-a3 b2-b3"),
        lastLineAsked("3x3", "b1-c1 b1-b2 c1-c2 b2-b3 c2-c3 b3-c3 b2-c2"),
      ),
      { scenes: [finished("3x3", 1), finished("4x3", 3), finished("4x4", 5)], blanks: SCORE },
      games("3x3", 6),
      { ...solvedBy(withGapsDashed, [played("2x2", "a1-b1 b1-b2 a1-a2")]), lines: 2 },
    ],
  };
}

function scores(): Outline {
  const bonds = [0, 1, 2, 3, 4, 5, 6];
  return {
    name: "scores",
    ages: [6, 8],
    minutes: [5, 15, 10, 10, 5],
    commonCore: "2.OA.C.3, MP7",
    years: [1, 2],
    cover: finished("4x3", 4),
    opening: [[finished("3x3", 3)], [4, 3, 2, 1, 0].map((boxes) => finished("3x3", boxes))],
    keySlide: 2,
    tasks: [
      games("4x3", 4),
      {
        table: [
          ["x-has", bonds],
          ["o-has", bonds.toReversed()],
        ],
        lines: 2,
      },
      {
        scenes: ["4x2", "3x3", "4x4"].map(empty),
        solved: [finished("4x2", 2), finished("3x3", 2), finished("4x4", 5)],
        blanks: ["boxes", "tie"],
      },
      { scenes: [empty("4x4")], lines: 3 },
      { scenes: [empty("5x4")], solved: [finished("5x4", 7), finished("5x4", 6)], lines: 3 },
    ],
  };
}

function counting(): Outline {
  const sides = [2, 3, 4, 5, 6];
  const squares = sides.map((dots) => ({ columns: dots, rows: dots }));
  return {
    name: "counting",
    ages: [8, 11],
    minutes: [10, 10, 10, 15, 5],
    commonCore: "3.MD.C.7, 4.OA.C.5, MP8",
    years: [4, 6],
    cover: withBoxesNumbered(finished("4x4", 5)),
    opening: [[empty("4x3")], acrossAndDown("4x3")],
    keySlide: 2,
    tasks: [
      {
        scenes: ["2x2", "3x3", "4x4"].map(empty),
        solved: ["2x2", "3x3", "4x4"].map((dots) => withBoxesNumbered(finished(dots, 0))),
        blanks: ["dots", "boxes", "lines"],
      },
      {
        table: [
          ["side", sides],
          ["dots", squares.map((grid) => allDots(grid).length)],
          ["boxes", squares.map(boxCount)],
          ["lines", squares.map(lineCount)],
        ],
        lines: 2,
      },
      { scenes: [empty("6x4")], solved: acrossAndDown("6x4"), lines: 4 },
      { lines: 6 },
      { solved: [withBoxesNumbered(finished("7x7", 18))], lines: 3 },
    ],
  };
}

function chains(): Outline {
  const tried = (lines: string): [Scene, Scene] => {
    const [asked, solved] = lastLineAsked("3x3", lines);
    return [{ ...asked, dashed: solved.heavy }, withSidesCounted(solved)];
  };
  const runs = [
    "a1-b1 a1-a2 b1-c1 b2-c2 d2-d3 a2-b2",
    "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3 a1-a2",
    "a2-a3 a3-b3 a1-a2 a1-b1 b1-c1 c1-c2 d2-d3 b2-b3",
  ].map((lines) => played("4x3", lines));
  return {
    name: "chains",
    ages: [7, 10],
    minutes: [10, 10, 10, 15, 5],
    commonCore: "MP1, MP3",
    years: [],
    cover: { ...openChain(), labels: [] },
    opening: [Object.values(thirdSide()), [openChain()]],
    keySlide: 2,
    tasks: [
      {
        ...paired(
          tried("a1-b1 c2-c3 b1-b2"),
          tried("a1-b1 a1-a2 b3-c3 a2-b2"),
          tried("b1-c1 c1-c2 a3-b3 b1-b2"),
        ),
        blanks: ["safe"],
      },
      { ...solvedBy(withRunNumbered, runs), blanks: ["boxes"] },
      {
        ...solvedBy(withShortestChainDashed, [
          played("4x3", "b1-b2 a2-b2 a3-b3 b3-c3 c2-c3 b1-c1 c1-d1 d1-d2 c3-d3"),
          played("4x4", "a1-b1 a2-b2 b2-c2 c1-c2 d1-d2 d2-d3 c3-d3 b3-c3 a2-a3 a3-a4 a4-b4 b4-c4 c4-d4"),
        ]),
        lines: 2,
      },
      games("4x4", 2),
      { ...paired(lastLineAsked("3x3", "a1-b1 b1-b2 c1-c2 a2-a3 b3-c3 c2-c3 a3-b3")), lines: 3 },
    ],
  };
}

function giveTwo(): Outline {
  const { opened, left, forced, won, greedy } = doubleCross();
  const last = [1, 2, 3, 4, 5, 6];
  const rows = [1, 2, 3, 4].map((n) => `a${n}-b${n} b${n}-c${n} c${n}-d${n} d${n}-e${n}`).join(" ");
  return {
    name: "gift",
    ages: [9, 12],
    minutes: [5, 10, 15, 15, 5],
    commonCore: "4.OA.C.5, MP3",
    years: [6],
    cover: longChains(),
    opening: [[opened], [left, forced]],
    keySlide: 2,
    tasks: [
      { ...paired([opened, greedy], [opened, won]), blanks: SCORE },
      {
        table: [
          ["last-chain", last],
          ["take-all", last.map(() => 3)],
          ["give-two", last.map((boxes) => 1 + boxes)],
        ],
        lines: 2,
      },
      { ...solvedBy(playedOut, [played("5x4", `${rows} a1-a2`, 1)]), lines: 4 },
      games("5x4", 2),
      { ...paired([forced, won]), lines: 3 },
    ],
  };
}

function proof(): Outline {
  const after = (start: string, lines: string): Scene[] =>
    lines.split(" ").map((line) => played("3x2", `${start} ${line}`, 1));
  const firstLines = after("", "a1-b1 a1-a2 b2-c2 b1-b2 a2-b2 c1-c2 b1-c1");
  const oneBox = ["a1-b1", "a1-b1 b1-b2", "a1-b1 b1-b2 a2-b2", "a1-b1 b1-b2 a2-b2 a1-a2"];
  return {
    name: "proof",
    ages: [10, 14],
    minutes: [10, 10, 15, 15, 5],
    commonCore: "4.G.A.3, MP3",
    years: [4],
    cover: withGapsDashed(empty("3x2")),
    opening: [oneBox.map((lines) => played("2x2", lines, 1)), after("", "a1-b1 b1-c1")],
    keySlide: 2,
    tasks: [
      { ...games("3x2", 4), lines: 2 },
      { scenes: firstLines, lines: 2 },
      { ...solvedBy(playedOut, after("a1-b1 a1-a2", "b1-b2 a2-b2 c1-c2")), blanks: SCORE, lines: 3 },
      { ...solvedBy(playedOut, after("b1-b2 a1-a2", "a1-b1 c1-c2")), blanks: SCORE, lines: 3 },
      { solved: after("", "b1-b2").map(playedOut), lines: 3 },
    ],
  };
}

/** Each is made when it is asked for, since some call on the solver. */
export const LESSONS = [makeABox, scores, counting, chains, giveTwo, proof];
