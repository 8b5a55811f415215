// The pictures that teach the rules. Each is a game replayed, so an illegal one cannot be printed.

import { runOf } from "../../game/chains.ts";
import type { Box } from "../../game/grid.ts";
import { parseGrid, parseLines } from "../../game/notation.ts";
import { legalLines, replay } from "../../game/position.ts";
import type { Scene } from "../../typeset/frame/position.ts";

/** The position after some lines, of which the last few are shown heavy. */
export function played(dots: string, lines: string, heavy = 0, players = 2): Scene {
  const grid = parseGrid(dots);
  const moves = parseLines(grid, lines);
  return { position: replay(grid, moves, players), heavy: moves.slice(moves.length - heavy) };
}

export const numbered = (boxes: readonly Box[]): [Box, string][] =>
  boxes.map((box, index) => [box, String(index + 1)]);

export const empty = (dots: string): Scene => played(dots, "");

export const withGapsDashed = (scene: Scene): Scene => ({ ...scene, dashed: legalLines(scene.position) });

export const allowedLines = (): Scene => played("3x3", "a1-b1 c2-c3", 2);

export const diagonal = (): Scene => ({
  ...empty("3x3"),
  forbidden: [
    { column: 0, row: 1 },
    { column: 1, row: 0 },
  ],
});

/** One small game at three moments. It has one winner, for any number of players. */
export function playSteps(players: number): Record<"draw" | "claim" | "count", Scene> {
  const draw = "a1-b1 a1-a2 c2-c3";
  const claim = `${draw} a2-b2 b1-b2`;
  return {
    draw: played("3x3", draw, 1, players),
    claim: played("3x3", claim, 1, players),
    count: played("3x3", `${claim} b2-c2 b3-c3 b2-b3 c1-c2 b1-c1 a2-a3 a3-b3`, 0, players),
  };
}

export function twoBoxes(): Record<"before" | "after", Scene> {
  const ring = "a1-b1 b1-c1 c1-c2 b2-c2 a2-b2 a1-a2";
  return { before: withGapsDashed(played("3x2", ring)), after: played("3x2", `${ring} b1-b2`, 1) };
}

export const possibleLines = (): Scene =>
  withGapsDashed(played("3x3", "a1-b1 b1-c1 a1-a2 c1-c2 a2-a3 b2-b3 b3-c3 c2-c3"));

/** Counts off the boxes that the next player could take. */
export const withRunNumbered = (scene: Scene): Scene => ({
  ...scene,
  labels: numbered(runOf(scene.position).boxes),
});

export const openChain = (): Scene =>
  withRunNumbered(played("4x4", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 d3-d4 a2-b2 b2-c2 c2-c3 c3-c4 a1-a2", 1));
