// The letters and numbers beside a grid, by which its lines are named.

import type { Grid } from "../../game/grid.ts";
import { formatColumn } from "../../game/notation.ts";
import { dotCentre, gridSize } from "../../typeset/frame/dots.ts";
import { type Frame, place } from "../../typeset/frame/frame.ts";
import { centredText } from "../../typeset/frame/shapes.ts";
import { CAP_HEIGHT } from "../../typeset/frame/theme.ts";

/** The room that coordinates of a size take, above a grid and to its left. */
const coordinatesRoom = (size: number): number => 1.4 * size;

/** A grid's picture, with a letter over each column of dots and a number beside each row. */
export function withCoordinates(picture: Frame, grid: Grid, pitch: number, size: number): Frame {
  const room = coordinatesRoom(size);
  const along = (index: number): number => room + dotCentre({ column: index, row: 0 }, pitch).x;
  const letters = Array.from({ length: grid.columns }, (_, column) =>
    centredText(formatColumn(column), { x: along(column), y: (0.8 - CAP_HEIGHT / 2) * size }, size),
  );
  const numbers = Array.from({ length: grid.rows }, (_, row) =>
    centredText(String(row + 1), { x: size / 2, y: along(row) }, size),
  );
  const { width, height } = gridSize(grid, pitch);
  return {
    width: room + width,
    height: room + height,
    marks: [...letters, ...numbers, place(picture, room, room)],
  };
}
