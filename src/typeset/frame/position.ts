import { memo } from "../../basics/memo.ts";
import {
  allBoxes,
  allDots,
  allLines,
  type Box,
  cornerOf,
  type Dot,
  endsOf,
  type Grid,
  type Line,
} from "../../game/grid.ts";
import { PLAYER_MARKS } from "../../game/notation.ts";
import type { Position } from "../../game/position.ts";
import { dotCentre, dotRadius, gridSize, LARGE_PRINT_RADIUS } from "./dots.ts";
import { type Colour, type Frame, type Mark, place, type Stroke, type Text } from "./frame.ts";
import { centredText } from "./shapes.ts";
import { BLACK, HAIRLINE, type Palette } from "./theme.ts";
import type { Point } from "./units.ts";

/** A position and what is pointed out in it. Lines are told apart by weight and dash, never by colour alone. */
export interface Scene {
  readonly position: Position;
  /** Lines just drawn, or given as an answer. */
  readonly heavy?: readonly Line[];
  /** Lines asked about, or possible. */
  readonly dashed?: readonly Line[];
  /** Numbers or letters written in boxes, in place of an owner's mark. */
  readonly labels?: readonly (readonly [Box, string])[];
  /** People draw on it, so in large print its dots are large. */
  readonly isDrawnOn?: boolean;
  /** It is tiny, and its heavy lines must be found at a glance, even in a photocopy. */
  readonly isThumbnail?: boolean;
  /** A line that the rules forbid, with a sign that says so in the last box. It is no part of the position. */
  readonly forbidden?: readonly [Dot, Dot];
}

/** The one way in which a position is drawn, on paper and on screen. */
export function drawScene(scene: Scene, pitch: number, palette: Palette & { largePrint?: boolean }): Frame {
  const { position, heavy = [], dashed = [], labels = [], forbidden } = scene;
  const { grid, drawn, owners } = position;
  const { thin, thick: usual } = lineWeights(pitch, palette.largePrint);
  const thick = scene.isThumbnail ? Math.max(usual, 4.5 * thin) : usual;

  const join = ([from, to]: readonly [Dot, Dot], weight: number, colour: Colour, dash?: number): Stroke => {
    return { kind: "stroke", from: dotCentre(from, pitch), to: dotCentre(to, pitch), weight, colour, dash };
  };
  const write = (box: Box, text: string, bold: boolean, colour: Colour): Text => {
    const { column, row } = cornerOf(grid, box);
    const middle = dotCentre({ column: column + 0.5, row: row + 0.5 }, pitch);
    return centredText(text, middle, letterSize(pitch), bold, colour);
  };

  const marks: Mark[] = [];
  for (const line of allLines(grid)) {
    if (heavy.includes(line)) marks.push(join(endsOf(grid, line), thick, palette.highlight));
    else if (dashed.includes(line))
      marks.push(join(endsOf(grid, line), 1.6 * thin, palette.highlight, pitch / 9));
    else if (drawn[line]) marks.push(join(endsOf(grid, line), thin, BLACK));
  }
  if (forbidden) {
    const lastBox = dotCentre({ column: grid.columns - 1.5, row: grid.rows - 1.5 }, pitch);
    marks.push(join(forbidden, thick, palette.highlight), ...prohibition(lastBox, 0.42 * pitch, pitch / 10));
  }
  const labelled = new Map(labels);
  for (const box of allBoxes(grid)) {
    const [label, owner] = [labelled.get(box), owners[box]];
    if (label !== undefined) marks.push(write(box, label, false, BLACK));
    else if (owner !== null) marks.push(write(box, PLAYER_MARKS[owner], true, palette.players[owner]));
  }
  const dots = drawDots(grid, pitch, scene.isDrawnOn && palette.largePrint);
  marks.push(place(dots, 0, 0));
  return { width: dots.width, height: dots.height, marks };
}

/** A thick line is well under a dot's width, so that dots stand out from it and lines in a row can be counted. */
export function lineWeights(pitch: number, largePrint = false): { thin: number; thick: number } {
  const thick = Math.max(2, 1.2 * dotRadius(pitch));
  const usual = (largePrint ? 1.4 : 1) * Math.min(1.5, pitch / 20);
  return { thin: Math.max(HAIRLINE, Math.min(usual, thick / 2.5)), thick };
}

/** The road sign: a ring with a bar across it. It stands clear of the line, or the two would make a cross. */
function prohibition({ x, y }: Point, radius: number, weight: number): Mark[] {
  const reach = (radius - weight / 2) * Math.SQRT1_2;
  const square = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const [from, to] = [-reach, reach].map((offset) => ({ x: x + offset, y: y + offset }));
  return [
    { kind: "rectangle", ...square, radius: radius - weight / 2, weight, colour: BLACK },
    { kind: "stroke", from, to, weight, colour: BLACK },
  ];
}

/** Letters fill most of a small box, and less of a large one. */
const letterSize = (pitch: number): number => Math.min(0.7 * pitch, 9 + pitch / 3);

/** The least pitch at which the letters in boxes reach a size. */
export const pitchForLetters = (size: number): number => Math.max(size / 0.7, 3 * (size - 9));

/** An empty grid. The same grid and pitch give the same frame, so that a file holds it once. */
export const drawDots = memo(
  (grid: Grid, pitch: number, largePrint?: boolean): Frame => {
    const radius = Math.max(dotRadius(pitch), largePrint ? LARGE_PRINT_RADIUS : 0);
    const marks = allDots(grid).map(
      (dot): Mark => ({ kind: "disc", ...dotCentre(dot, pitch), radius, colour: BLACK }),
    );
    return { ...gridSize(grid, pitch), marks, reused: true };
  },
  ({ columns, rows }, pitch, largePrint = false) => `${columns} ${rows} ${pitch} ${largePrint}`,
);

/** A grid to play on, with the lines that are there before the game starts. */
export function drawStart(grid: Grid, drawn: readonly Line[], pitch: number, largePrint = false): Frame {
  const dots = drawDots(grid, pitch, largePrint);
  if (drawn.length === 0) return dots;
  const weight = lineWeights(pitch, largePrint).thin;
  const strokes = drawn.map((line): Stroke => {
    const [from, to] = endsOf(grid, line).map((dot) => dotCentre(dot, pitch));
    return { kind: "stroke", from, to, weight, colour: BLACK };
  });
  return { width: dots.width, height: dots.height, marks: [...strokes, place(dots, 0, 0)] };
}
