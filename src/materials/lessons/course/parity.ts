// Lesson 8: dots plus doubles make turns, and the long-chain rule follows.

import { chainsOf } from "../../../game/chains.ts";
import { allDots, boxCount, type Line, lineCount } from "../../../game/grid.ts";
import { parseGrid } from "../../../game/notation.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import { empty, numbered, played, twoBoxes } from "../../content/scenes.ts";
import { longChains } from "../../content/tactics.ts";
import type { NotedScene } from "../diagram.ts";
import { after, gameFrom, gameWhere, talliesOf, withStart } from "../games.ts";
import type { Lesson, NumberTable } from "../lesson.ts";
import { copies, paired, solvedBy } from "./tasks.ts";

/** Counts off the boxes of each chain and loop. */
const withChainsNumbered = ({ position, heavy }: Scene): Scene => ({
  position,
  heavy,
  labels: chainsOf(position).flatMap(({ boxes }) =>
    numbered(boxes[0] > boxes[boxes.length - 1] ? boxes.toReversed() : boxes),
  ),
});

/** A finished game of two boxes, with its lines numbered. Who won them is left for pupils to work out. */
function gameToRead(lines: string): NotedScene {
  const { position, heavy: order } = played("3x2", lines, lineCount(parseGrid("3x2")));
  return { position: { ...position, owners: [null, null] }, order };
}

/** The records of real games: each on a grid, and with so many doubles. */
function records(games: readonly (readonly [dots: string, doubles: number])[]): NumberTable {
  const tallies = games.map(([dots, doubles]) => {
    const tally = (moves: readonly Line[]) => talliesOf(empty(dots).position, moves);
    return tally(gameWhere(dots, doubles, (moves) => tally(moves).doubles === doubles));
  });
  return [
    ["dots", games.map(([dots]) => allDots(parseGrid(dots)).length)],
    ["doubles", tallies.map(({ doubles }) => doubles)],
    ["turns", tallies.map(({ turns }) => turns)],
  ];
}

export function parity(): Lesson {
  const chain = played("4x2", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2");
  const loop = withStart("3x3", "swedish");
  const loopGame = "a1-b1 b1-c1 c1-c2 c2-c3 b3-c3 a3-b3 a2-a3 a1-a2 b1-b2 b2-c2 b2-b3 a2-b2";
  const twoChains = played("4x3", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3");
  const threeChains = { position: longChains().position };
  const loopAndChain = played(
    "5x3",
    "a1-b1 b1-c1 c1-d1 d1-e1 a3-b3 b3-c3 a1-a2 c1-c2 e1-e2 a2-a3 c2-c3 d2-d3 e2-e3",
  );
  const lastSafeLine = played(
    "4x4",
    "a1-b1 b1-c1 c1-d1 b2-c2 c2-d2 a4-b4 a1-a2 a2-a3 b2-b3 d2-d3 c3-c4 d3-d4",
  );
  const grids = ["2x2", "3x2", "3x3", "4x3", "4x4"].map(parseGrid);
  const pairs = ["a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2", "a1-b1 b1-c1 a2-b2 b2-c2 b1-b2 a1-a2 c1-c2"];
  return {
    number: 8,
    name: "parity",
    ages: [11, 14],
    minutes: [10, 10, 10, 20, 10],
    cover: threeChains,
    exhibits: [
      { diagrams: Object.values(twoBoxes()) },
      { diagrams: [chain, loop].map(withChainsNumbered) },
      { diagrams: [withChainsNumbered(twoChains)] },
    ],
    keyExhibit: 2,
    game: { ...gameFrom(empty("3x3"), loopGame), afterTask: 0, tallies: ["turns", "doubles"] },
    sheet: [
      {
        diagrams: ["3x2", "3x3", "3x3", "4x3"].map(empty),
        blanks: ["dots", "doubles", "turns"],
        isOpen: true,
      },
      {
        table: records([
          ["3x2", 1],
          ["3x3", 0],
          ["3x3", 2],
          ["4x3", 1],
          ["4x4", 3],
        ]),
        givenRows: 2,
        lines: 2,
      },
      {
        ...solvedBy(withChainsNumbered, [twoChains, threeChains, loopAndChain]),
        blanks: ["long-chains", "doubles"],
        lines: 1,
      },
      { diagrams: [empty("4x4")], lines: 4 },
      { lines: 3 },
    ],
    support: [
      { diagrams: pairs.map(gameToRead), solved: [], blanks: ["doubles", "turns"] },
      { diagrams: copies(empty("3x2"), 3), blanks: ["doubles", "turns"], lines: 2, isOpen: true },
    ],
    stretch: [
      {
        table: [
          ["dots", grids.map((grid) => allDots(grid).length)],
          ["boxes", grids.map(boxCount)],
          ["lines", grids.map(lineCount)],
        ],
        givenRows: 2,
        lines: 3,
      },
      { ...paired([lastSafeLine, withChainsNumbered(after(lastSafeLine, "b3-b4", 1))]), lines: 4 },
    ],
    proof: ["lessons.parity.proof.1", "lessons.parity.proof.2", "lessons.parity.proof.3"],
  };
}
