// Ornaments made of the game's own dots, lines and boxes. They are open, so that a child can colour them in.
import {
  type Colour,
  type Frame,
  type Mark,
  type Polygon,
  reuse,
  type Stroke,
} from "../../typeset/frame/frame.ts";
import { blank } from "../../typeset/frame/shapes.ts";
import { HAIRLINE } from "../../typeset/frame/theme.ts";
import type { Point, Size } from "../../typeset/frame/units.ts";
import { overlay } from "../../typeset/layout/blocks.ts";

/** A character for each box: "#" is closed, "*" is closed round a star, "o" is inside but open, and " " is outside. */
export type BoxArt = readonly string[];

/** In pitches. */
export const DOT_RADIUS = 0.11;

/** How many boxes go along a border's shorter side. */
const BORDER_BOXES = 23;

/** A five-pointed star's corners, clockwise from the top. They are spelt out, since engines differ in their sines. */
const STAR_X = [0, 0.26, 0.95, 0.43, 0.59, 0, -0.59, -0.43, -0.95, -0.26];
const STAR_Y = [-0.91, -0.27, -0.22, 0.23, 0.9, 0.54, 0.9, 0.23, -0.22, -0.27];

export function star({ x, y }: Point, radius: number, colour: Colour): Polygon {
  const points = STAR_X.map((across, corner) => ({ x: x + across * radius, y: y + STAR_Y[corner] * radius }));
  return { kind: "polygon", points, colour };
}

/** A shape's outline is heavy, and the lines inside it are light. */
export function drawBoxArt(art: BoxArt, pitch: number, colour: Colour): Frame {
  const [columns, rows, radius] = [art[0].length, art.length, DOT_RADIUS * pitch];
  const at = (column: number, row: number): Point => ({
    x: radius + column * pitch,
    y: radius + row * pitch,
  });
  const box = (column: number, row: number): string => art[row]?.[column] ?? " ";
  const line = (from: Point, to: Point, sides: string): Stroke[] => {
    const weight = Math.max(HAIRLINE, pitch * (sides.includes(" ") ? 0.09 : 0.035));
    return /[#*]/.test(sides) ? [{ kind: "stroke", from, to, weight, colour }] : [];
  };
  const marks: Mark[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [dot, own] = [at(column, row), box(column, row)];
      const [above, before] = [box(column, row - 1), box(column - 1, row)];
      marks.push(
        ...line(dot, at(column + 1, row), own + above),
        ...line(dot, at(column, row + 1), own + before),
      );
      if (/[#*]/.test(own + above + before + box(column - 1, row - 1)))
        marks.push({ kind: "disc", ...dot, radius, colour });
      if (own === "*") marks.push(star(at(column + 0.5, row + 0.5), 0.33 * pitch, colour));
    }
  }
  return { width: columns * pitch + 2 * radius, height: rows * pitch + 2 * radius, marks };
}

/** A panel with a border of boxes: the room inside it, and a way to put something in the middle. */
export function boxBorder(size: Size, colour: Colour): { inside: Size; around(content: Frame): Frame } {
  // Odd numbers put a star in every corner.
  const odd = (boxes: number): number => 2 * Math.floor((boxes - 1) / 2) + 1;
  const roughPitch = Math.min(size.width, size.height) / BORDER_BOXES;
  const columns = odd(size.width / roughPitch + 1);
  const pitch = size.width / (columns + 2 * DOT_RADIUS);
  const rows = odd(size.height / pitch - 2 * DOT_RADIUS);
  const art = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const isEdge = row % (rows - 1) === 0 || column % (columns - 1) === 0;
      return isEdge ? "*#"[(row + column) % 2] : "o";
    }).join(""),
  );
  const panel = overlay(blank(size.width, size.height), reuse(drawBoxArt(art, pitch, colour)));
  return {
    inside: { width: (columns - 3.5) * pitch, height: (rows - 3.5) * pitch },
    around: (content) => overlay(panel, content),
  };
}
