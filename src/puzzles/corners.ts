import { endsOf, type Line } from "../game/grid.ts";
import { replay } from "../game/position.ts";
import { symmetriesOf } from "../game/symmetry.ts";
import type { Puzzle } from "./puzzle.ts";

/** Top left, top right, bottom left, bottom right. */
export const CORNERS = [0, 1, 2, 3] as const;

/** A puzzle whose answer is a line, mirrored so that the line lies towards the given corner. */
export function facing(puzzle: Puzzle, corner: number): Puzzle {
  const { grid, answer } = puzzle;
  if (!("lines" in answer)) return puzzle;
  let [across, down] = [0, 0];
  for (const dot of answer.lines.flatMap((line) => endsOf(grid, line))) {
    across += 2 * dot.column + 1 - grid.columns;
    down += 2 * dot.row + 1 - grid.rows;
  }
  const now = (across > 0 ? 1 : 0) + (down > 0 ? 2 : 0);
  const { lines } = symmetriesOf(grid)[now ^ corner];
  const mirrored = (line: Line): Line => lines[line];
  const moves = puzzle.moves.map(mirrored);
  return {
    ...puzzle,
    moves,
    position: replay(grid, moves),
    answer: { lines: answer.lines.map(mirrored).sort((a, b) => a - b) },
  };
}
