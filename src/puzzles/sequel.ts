// What follows a puzzle's answer. Only a key needs it, so it is no part of dealing.

import { memo } from "../basics/memo.ts";
import { type Line, offCentre } from "../game/grid.ts";
import { formatGrid } from "../game/notation.ts";
import { hasOffer, play } from "../game/position.ts";
import { type BestPlay, bestPlay } from "../solver/best-play.ts";
import type { Puzzle, TypeName } from "./puzzle.ts";

/** The types whose answer no rule of thumb explains, so that the game has to be played out. */
const PLAYED_OUT: readonly TypeName[] = [
  "winning-line",
  "leave-four",
  "chain-or-loop",
  "fork",
  "losing-line",
];

type Side = "top" | "bottom" | "left";

export interface Sequel extends BestPlay {
  /** The right line that it starts from. */
  readonly line?: Line;
  /** How to tell that line from the other right ones, where they may lead elsewhere. */
  readonly side?: Side;
}

export const sequelOf = (puzzle: Puzzle): Sequel | undefined =>
  PLAYED_OUT.includes(puzzle.type) ? playOut(puzzle) : undefined;

const playOut = memo(
  (puzzle: Puzzle): Sequel => {
    const start = startOf(puzzle);
    const position = start.line === undefined ? puzzle.position : play(puzzle.position, start.line);
    return { ...start, ...bestPlay(position) };
  },
  ({ type, grid, moves }) => `${type} ${formatGrid(grid)} ${moves}`,
);

function startOf({ type, grid, position, answer }: Puzzle): Pick<Sequel, "line" | "side"> {
  // With boxes on offer, the first taking shows the answer.
  if (!("lines" in answer) || hasOffer(position)) return {};
  const { lines } = answer;
  if (lines.length === 1 || type === "chain-or-loop") return { line: lines[0] };

  // There are three lines at most, so one is the highest or the lowest, unless all are level.
  const depthOf = (line: Line): number => offCentre(grid)[line].down;
  const [top, bottom] = [Math.min, Math.max].map((extreme) =>
    lines.filter((line) => depthOf(line) === extreme(...lines.map(depthOf))),
  );
  if (top.length === 1) return { line: top[0], side: "top" };
  return bottom.length === 1 ? { line: bottom[0], side: "bottom" } : { line: lines[0], side: "left" };
}
