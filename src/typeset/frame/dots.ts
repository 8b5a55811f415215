import { mm, type Point, type Size } from "./units.ts";

/** Dots across and down. */
export interface Lattice {
  readonly columns: number;
  readonly rows: number;
}

/** The distance between neighbouring dots on a grid that people play on. */
export const PITCH = { min: mm(7), max: mm(25) };

/** The closest that dots are set when there is a choice. Small grids are for small hands, so they get more. */
export const comfortablePitch = ({ columns, rows }: Lattice): number =>
  Math.max(columns, rows) <= 4 ? mm(19) : mm(12.7);

const USUAL_RADIUS = mm(1.15);

/** Dots are 2.3 mm across, and 2 mm at the least pitch. Pictures have smaller ones, and outsize grids larger. */
export const dotRadius = (pitch: number): number =>
  Math.min(USUAL_RADIUS * Math.max(1, pitch / PITCH.max), pitch / 7);

/** Dots to play on are over 4 mm across in large print. They keep their centres, and so stand out of `gridSize`. */
export const LARGE_PRINT_RADIUS = mm(2.1);

/** Where a dot's centre sits. Half a column and half a row further on is the middle of a box. */
export function dotCentre({ column, row }: { column: number; row: number }, pitch: number): Point {
  const radius = dotRadius(pitch);
  return { x: radius + column * pitch, y: radius + row * pitch };
}

/** The room that a grid takes, to the outer edges of its dots. */
export function gridSize({ columns, rows }: Lattice, pitch: number): Size {
  const dot = 2 * dotRadius(pitch);
  return { width: (columns - 1) * pitch + dot, height: (rows - 1) * pitch + dot };
}

/** The largest pitch at which a grid fits in a room: the inverse of `gridSize`. */
export function pitchToFit({ columns, rows }: Lattice, room: Size): number {
  const along = (length: number, gaps: number): number => {
    const outsize = length / (gaps + (2 * USUAL_RADIUS) / PITCH.max);
    return Math.max(Math.min((length - 2 * USUAL_RADIUS) / gaps, outsize), length / (gaps + 2 / 7));
  };
  return Math.max(0, Math.min(along(room.width, columns - 1), along(room.height, rows - 1)));
}
