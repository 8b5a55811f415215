// The pictures that lessons use: a scene with notes around it, or a grid of triangles.

import { endsOf, type Grid, type Line } from "../../game/grid.ts";
import { formatLine } from "../../game/notation.ts";
import { dotCentre } from "../../typeset/frame/dots.ts";
import { type Frame, type Mark, place } from "../../typeset/frame/frame.ts";
import { drawScene, pitchForLetters, type Scene } from "../../typeset/frame/position.ts";
import { centredText } from "../../typeset/frame/shapes.ts";
import { BLACK, HAIRLINE } from "../../typeset/frame/theme.ts";
import { drawTriangles, extentOf, type TriangleScene } from "../../typeset/frame/triangles.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { Style } from "../components/cached-frame.ts";
import { describeScene, pictureOf } from "../components/picture.ts";
import type { Drawing } from "../components/slide.ts";

/** By the way that each runs: one step along it, across and down. */
const MIRRORS = { upright: [0, 1], level: [1, 0], falling: [1, 1], rising: [1, -1] } as const;

export interface NotedScene extends Scene {
  /** Lines to number, in the order that they were played. */
  readonly order?: readonly Line[];
  /** Lines of symmetry. */
  readonly mirrors?: readonly (keyof typeof MIRRORS)[];
}

export type Diagram = NotedScene | TriangleScene;

/** In pitches: the room around a grid for its notes, and how far a number stands from its line. */
const MARGIN = 0.45;
const BESIDE = 0.26;

/** In pitches. */
const TRIANGLE_LETTERS = 0.4;

export function drawingOf(diagram: Diagram): Drawing {
  if (!("position" in diagram)) return triangles(diagram);
  const { grid } = diagram.position;
  if (!diagram.order && !diagram.mirrors)
    return { extent: grid, draw: (style, pitch) => pictureOf(style, diagram, pitch) };
  return {
    extent: { columns: grid.columns + 2 * MARGIN, rows: grid.rows + 2 * MARGIN },
    draw: (style, pitch) => tagged("Figure", withNotes(style, diagram, pitch), describeNotes(style, diagram)),
  };
}

/** The least pitch at which whatever is written in a diagram is as large as the smallest type. */
export function legiblePitch({ theme: { small } }: Style, diagram: Diagram): number {
  if (!("position" in diagram)) return diagram.labels ? small.floor / TRIANGLE_LETTERS : 0;
  const { position, labels, order } = diagram;
  const hasWriting = labels || order || position.owners.some((owner) => owner !== null);
  return hasWriting ? pitchForLetters(small.floor) : 0;
}

/** The same for a pupil to draw on, which in large print needs large dots. */
export const toDrawOn = ({ theme }: Style, diagram: Diagram): Diagram =>
  "position" in diagram ? { ...diagram, isDrawnOn: true } : { ...diagram, hasLargeDots: theme.largePrint };

/** Whether it is more than empty dots. */
export const hasLines = (diagram: Diagram): boolean =>
  "position" in diagram ? diagram.position.drawn.includes(true) : diagram.drawn !== undefined;

function triangles(scene: TriangleScene): Drawing {
  const { grid, drawn = [], labels = [] } = scene;
  const counts = {
    dots: grid.dots.length,
    triangles: grid.triangles.length,
    lines: drawn.length,
    won: labels.length,
  };
  return {
    extent: extentOf(grid),
    draw: ({ theme, words }, pitch) =>
      tagged("Figure", drawTriangles(scene, pitch, theme), words.plain("lessons.picture.triangles", counts)),
  };
}

function withNotes({ theme }: Style, scene: NotedScene, pitch: number): Frame {
  const { position, order = [], mirrors = [] } = scene;
  const picture = drawScene(scene, pitch, theme);
  const size = Math.max(theme.small.floor, 0.3 * pitch);
  const marks = [
    place(picture, 0, 0),
    ...mirrors.map((mirror) => mirrorLine(position.grid, MIRRORS[mirror], pitch)),
    ...order.map((line, index) => numberBeside(position.grid, line, index + 1, pitch, size)),
  ];
  const margin = MARGIN * pitch;
  return {
    width: picture.width + 2 * margin,
    height: picture.height + 2 * margin,
    marks: [place({ ...picture, marks }, margin, margin)],
  };
}

/** It runs past the grid at both ends, so that it is not taken for a move. */
function mirrorLine({ columns, rows }: Grid, [across, down]: readonly number[], pitch: number): Mark {
  const [from, to] = [-1, 1].map((side) => {
    const along = (dots: number, step: number): number =>
      (dots - 1) / 2 + side * step * ((dots - 1) / 2 + MARGIN);
    return dotCentre({ column: along(columns, across), row: along(rows, down) }, pitch);
  });
  return { kind: "stroke", from, to, weight: HAIRLINE, colour: BLACK, dash: pitch / 14 };
}

/** Outside the grid where it can be: above the top, left of the left side, and else below or to the right. */
function numberBeside(grid: Grid, line: Line, number: number, pitch: number, size: number): Mark {
  const [from, to] = endsOf(grid, line);
  const along = (start: number, end: number): number =>
    start === end ? start + (start === 0 ? -BESIDE : BESIDE) : start + 0.5;
  const middle = { column: along(from.column, to.column), row: along(from.row, to.row) };
  return centredText(String(number), dotCentre(middle, pitch), size);
}

function describeNotes({ words }: Style, scene: NotedScene): string {
  const { position, order, mirrors } = scene;
  const list = order?.map((line) => formatLine(position.grid, line)).join(", ");
  return [
    describeScene(words, scene),
    list && words.plain("lessons.picture.order", { list }),
    mirrors && words.plain("lessons.picture.mirrors", { count: mirrors.length }),
  ]
    .filter(Boolean)
    .join(" ");
}
