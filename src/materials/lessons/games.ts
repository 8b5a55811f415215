// Ways to make a lesson's pictures. Each is a game replayed.

import { seeded } from "../../basics/random.ts";
import { chainsBySize } from "../../game/chains.ts";
import { allBoxes, allLines, boxesBeside, inOrder } from "../../game/grid.ts";
import { parseGrid } from "../../game/notation.ts";
import { gapCount, isOver, play, replay, scoreOf } from "../../game/position.ts";
import { bestLines, type Solution, solve } from "../../solver/solve.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { numbered, played } from "../content/scenes.ts";

/** A whole game in which X wins so many boxes. It is the same game every time. */
export function finished(dots: string, boxes: number): Scene {
  const [grid, random] = [parseGrid(dots), seeded(dots, boxes)];
  for (;;) {
    const position = replay(grid, random.shuffle(allLines(grid)));
    if (scoreOf(position)[0] === boxes) return { position };
  }
}

/** The end of a game, if both play their best from here. */
export function playedOut({ position, heavy }: Scene): Scene {
  if (isOver(position)) return { position, heavy };
  return playedOut({ position: play(position, bestLines(solve(position) as Solution)[0]), heavy });
}

/** A game before its last line, which is the answer; and after it. */
export function lastLineAsked(dots: string, lines: string): [asked: Scene, solved: Scene] {
  return [played(dots, lines.replace(/\S+$/, "")), played(dots, lines, 1)];
}

export const withBoxesNumbered = (scene: Scene): Scene => ({
  ...scene,
  labels: numbered(allBoxes(scene.position.grid)),
});

/** Shows every line that opens the shortest chain, and counts off its boxes. */
export function withShortestChainDashed({ position }: Scene): Scene {
  const [{ lines, boxes }] = chainsBySize(position);
  return { position, dashed: lines, labels: numbered(inOrder(boxes)) };
}

/** Writes how many sides they have in the boxes beside the heavy line. */
export function withSidesCounted({ position, heavy = [] }: Scene): Scene {
  const boxes = heavy.flatMap((line) => boxesBeside(position.grid, line));
  return { position, heavy, labels: boxes.map((box) => [box, String(4 - gapCount(position, box))]) };
}

/** An empty grid with all its lines across drawn, and then with all its lines down. */
export function acrossAndDown(dots: string): Scene[] {
  const grid = parseGrid(dots);
  const [lines, across] = [allLines(grid), (grid.columns - 1) * grid.rows];
  return [lines.slice(0, across), lines.slice(across)].map((heavy) => ({
    position: replay(grid, heavy),
    heavy,
  }));
}
