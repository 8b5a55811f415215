// Lesson 4: safe lines and chains. Its players take every box on offer.

import { chainsBySize, runOf, takeAll } from "../../../game/chains.ts";
import { allBoxes, type Box, boxesBeside, inOrder } from "../../../game/grid.ts";
import { gapCount, isOver, play } from "../../../game/position.ts";
import type { Scene } from "../../../typeset/frame/position.ts";
import { empty, numbered, openChain, played, withRunNumbered } from "../../content/scenes.ts";
import { thirdSide } from "../../content/tactics.ts";
import { lastLineAsked, withStart } from "../games.ts";
import type { Lesson } from "../lesson.ts";
import { copies, games, paired, SCORE, solvedBy } from "./tasks.ts";

/** Writes in some boxes how many sides they have. */
const withSidesCounted = (scene: Scene, boxes: readonly Box[] = allBoxes(scene.position.grid)): Scene => ({
  ...scene,
  labels: boxes.map((box) => [box, String(4 - gapCount(scene.position, box))]),
});

/** A game with its last line dashed; and with that line drawn, and the sides of its boxes counted. */
function lastLineTried(lines: string): [Scene, Scene] {
  const [asked, solved] = lastLineAsked("3x3", lines);
  const { position, heavy = [] } = solved;
  return [{ ...asked, dashed: heavy }, withSidesCounted(solved, boxesBeside(position.grid, heavy[0]))];
}

/** Shows every line that opens the shortest chain, and counts off its boxes. */
function withShortestChainDashed({ position }: Scene): Scene {
  const [{ lines, boxes }] = chainsBySize(position);
  return { position, dashed: lines, labels: numbered(inOrder(boxes)) };
}

/** The end of a game in which each player opens the shortest chain, and the other takes it. */
function takenInTurn({ position }: Scene): Scene {
  if (isOver(position)) return { position };
  return takenInTurn({ position: takeAll(play(position, chainsBySize(position)[0].lines[0])) });
}

export function chains(): Lesson {
  const { position: opened } = openChain();
  const runs = [
    "a1-b1 a1-a2 b1-c1 b2-c2 d2-d3 a2-b2",
    "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3 a1-a2",
    "a2-a3 a3-b3 a1-a2 a1-b1 b1-c1 c1-c2 d2-d3 b2-b3",
  ].map((lines) => played("4x3", lines));
  const gifts = [
    played("4x3", "b1-b2 a2-b2 a3-b3 b3-c3 c2-c3 b1-c1 c1-d1 d1-d2 c3-d3"),
    played("4x4", "a1-b1 a2-b2 b2-c2 c1-c2 d1-d2 d2-d3 c3-d3 b3-c3 a2-a3 a3-a4 a4-b4 b4-c4 c4-d4"),
  ];
  const sides = ["a1-b1 a1-a2 c2-c3", "a1-a2 a2-b2 a1-b1 b3-c3", "b1-b2 b2-c2 c2-c3 b3-c3 a3-b3"];
  const corridors = [
    played("4x2", "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 a1-a2"),
    played("4x3", "a1-b1 a2-b2 b1-c1 c1-c2 b2-b3 b3-c3 c3-d3 c2-d2 a1-a2"),
  ];
  const threeChains = played(
    "4x4",
    "a3-b3 b3-c3 a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 c2-c3 d2-d3 a3-a4 c3-c4 d3-d4",
  );
  return {
    number: 4,
    name: "chains",
    ages: [7, 10],
    minutes: [10, 10, 10, 15, 5],
    cover: { ...openChain(), labels: [] },
    exhibits: [
      { diagrams: Object.values(thirdSide()) },
      { diagrams: [openChain()] },
      { diagrams: [withShortestChainDashed(gifts[0])] },
    ],
    keyExhibit: 2,
    game: { start: opened, moves: runOf(opened).lines, afterTask: 0 },
    sheet: [
      {
        ...paired(
          ...["a1-b1 c2-c3 b1-b2", "a1-b1 a1-a2 b3-c3 a2-b2", "b1-c1 c1-c2 a3-b3 b1-b2"].map(lastLineTried),
        ),
        blanks: ["safe"],
      },
      { ...solvedBy(withRunNumbered, runs), blanks: ["boxes"] },
      { ...solvedBy(withShortestChainDashed, gifts), lines: 2 },
      { ...games(empty("4x4"), 2), lines: 2 },
      { ...paired(lastLineAsked("3x3", "a1-b1 b1-b2 c1-c2 a2-a3 b3-c3 c2-c3 a3-b3")), lines: 3 },
    ],
    support: [
      solvedBy(
        withSidesCounted,
        sides.map((lines) => played("3x3", lines)),
      ),
      { ...solvedBy(withRunNumbered, corridors), blanks: ["boxes"] },
    ],
    stretch: [
      {
        diagrams: copies(empty("3x3"), 3),
        solved: [withStart("3x3", "swedish")],
        blanks: ["lines"],
        lines: 2,
      },
      { ...solvedBy(takenInTurn, [threeChains]), blanks: SCORE, lines: 3 },
    ],
  };
}
