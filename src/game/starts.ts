import { allLines, endsOf, type Grid, type Line } from "./grid.ts";

/** A Swedish game starts with the border drawn, and an Icelandic one with its left and bottom sides. */
export type Start = "swedish" | "icelandic";

export function linesAtStart(grid: Grid, start: Start): Line[] {
  return allLines(grid).filter((line) => {
    const [from, to] = endsOf(grid, line);
    const isLeftOrBottom = to.column === 0 || from.row === grid.rows - 1;
    const isRightOrTop = from.column === grid.columns - 1 || to.row === 0;
    return isLeftOrBottom || (start === "swedish" && isRightOrTop);
  });
}
