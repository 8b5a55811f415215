// Ways to make a lesson's pictures. Each is a game replayed.

import { seeded } from "../../basics/random.ts";
import { allBoxes, allLines, type Line } from "../../game/grid.ts";
import { parseGrid, parseLines } from "../../game/notation.ts";
import {
  boxesWonBy,
  emptyPosition,
  isOver,
  type Position,
  play,
  playAll,
  replay,
  scoreOf,
} from "../../game/position.ts";
import { linesAtStart, type Start } from "../../game/starts.ts";
import { bestLines, type Solution, solve } from "../../solver/solve.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { numbered, played } from "../content/scenes.ts";
import type { Game, Tally } from "./lesson.ts";

/** A scene some lines later. The last few of them are heavy. */
export function after({ position }: Scene, lines: string, heavy = 0): Scene {
  const moves = parseLines(position.grid, lines);
  return { position: playAll(position, moves), heavy: moves.slice(moves.length - heavy) };
}

/** A grid with lines that are there before anyone moves, so X still starts. */
export const prepared = (dots: string, lines: readonly Line[]): Scene => ({
  position: { ...replay(parseGrid(dots), lines), toMove: 0 },
});

export const withStart = (dots: string, start: Start): Scene =>
  prepared(dots, linesAtStart(parseGrid(dots), start));

export const gameFrom = ({ position }: Scene, lines: string): Pick<Game, "start" | "moves"> => ({
  start: position,
  moves: parseLines(position.grid, lines),
});

/** The lines of a whole game that passes a test. It is the same game every time. */
export function gameWhere(dots: string, seed: number, passes: (moves: readonly Line[]) => boolean): Line[] {
  const [grid, random] = [parseGrid(dots), seeded(dots, seed)];
  for (;;) {
    const moves = random.shuffle(allLines(grid));
    if (passes(moves)) return moves;
  }
}

/** The end of a game in which X wins so many boxes. */
export function finished(dots: string, boxes: number): Scene {
  const end = (moves: readonly Line[]): Position => playAll(emptyPosition(parseGrid(dots)), moves);
  return { position: end(gameWhere(dots, boxes, (moves) => scoreOf(end(moves))[0] === boxes)) };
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

/** A grid with every line drawn, and its boxes counted off. */
export function counted(dots: string): Scene {
  const grid = parseGrid(dots);
  return { position: replay(grid, allLines(grid)), labels: numbered(allBoxes(grid)) };
}

/** The lines drawn, the turns begun and the lines that finished two boxes, in some moves. */
export function talliesOf(start: Position, moves: readonly Line[]): Record<Tally, number> {
  const wins = moves.map((line, index) => boxesWonBy(playAll(start, moves.slice(0, index)), line).length);
  return {
    lines: moves.length,
    turns: wins.filter((_, index) => index === 0 || wins[index - 1] === 0).length,
    doubles: wins.filter((boxes) => boxes === 2).length,
  };
}
