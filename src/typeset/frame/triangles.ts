import type { Dot, Line } from "../../game/grid.ts";
import type { TriangleGrid } from "../../game/triangles.ts";
import { dotCentre, dotRadius, gridSize, LARGE_PRINT_RADIUS, type Lattice } from "./dots.ts";
import type { Frame, Mark } from "./frame.ts";
import { lineWeights } from "./position.ts";
import { centredText } from "./shapes.ts";
import { BLACK } from "./theme.ts";
import type { Point } from "./units.ts";

/** A grid of triangles, and what is drawn on it. */
export interface TriangleScene {
  readonly grid: TriangleGrid;
  readonly drawn?: readonly Line[];
  /** What is written in some triangles, by their place in the grid's list. */
  readonly labels?: readonly (readonly [triangle: number, text: string])[];
  /** For a grid that is played on in large print. */
  readonly hasLargeDots?: boolean;
}

/** In pitches: how far apart rows are, when every side is one pitch long. */
const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The square lattice that takes the same room, for `gridSize` and `pitchToFit`. */
export const extentOf = ({ dots }: TriangleGrid): Lattice => ({
  columns: 1 + Math.max(...dots.map(({ column }) => column)),
  rows: 1 + ROW_HEIGHT * dots[dots.length - 1].row,
});

export function drawTriangles(
  { grid, drawn = [], labels = [], hasLargeDots }: TriangleScene,
  pitch: number,
  { largePrint }: { largePrint?: boolean },
): Frame {
  const at = ({ column, row }: Dot): Point => dotCentre({ column, row: ROW_HEIGHT * row }, pitch);
  const weight = lineWeights(pitch, largePrint).thin;
  const strokes = drawn.map((line): Mark => {
    const [from, to] = grid.lines[line].map(at);
    return { kind: "stroke", from, to, weight, colour: BLACK };
  });
  const letters = labels.map(([triangle, text]) => {
    const corners = grid.triangles[triangle].flatMap((side) => grid.lines[side]);
    const mean = (axis: keyof Dot): number =>
      corners.reduce((sum, dot) => sum + dot[axis], 0) / corners.length;
    return centredText(text, at({ column: mean("column"), row: mean("row") }), 0.4 * pitch, true);
  });
  const radius = Math.max(dotRadius(pitch), hasLargeDots ? LARGE_PRINT_RADIUS : 0);
  const dots = grid.dots.map((dot): Mark => ({ kind: "disc", ...at(dot), radius, colour: BLACK }));
  return { ...gridSize(extentOf(grid), pitch), marks: [...strokes, ...letters, ...dots] };
}
