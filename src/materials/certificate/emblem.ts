import type { Colour, Frame, Mark } from "../../typeset/frame/frame.ts";
import { centredText } from "../../typeset/frame/shapes.ts";
import { HAIRLINE } from "../../typeset/frame/theme.ts";
import type { Point, Size } from "../../typeset/frame/units.ts";
import { type BoxArt, DOT_RADIUS, drawBoxArt, star } from "../components/box-art.ts";

/** The places that get a cup. */
export const CUP_PLACES = 3;

const CUP: BoxArt = [
  "   #######   ",
  "####ooooo####",
  "#  #ooooo#  #",
  "#  #ooooo#  #",
  "#  #ooooo#  #",
  "####ooooo####",
  "   #######   ",
  "     ###     ",
  "      #      ",
  "    #####    ",
  "   #*#*#*#   ",
];

/** In pitches, as all lengths here are. */
const CUP_OPENING = { x: 6.5, y: 3.5 };

const MEDAL = { width: 8, height: 12, centre: { x: 4, y: 8.5 }, radius: 3.5 };

/** The ribbon's two ends cross behind the medal's loop. Each list is a line from dot to dot. */
const RIBBON = [
  [
    [4, 2.4],
    [2.5, 0],
    [0, 0],
    [2.75, 4.4],
    [5.25, 4.4],
    [8, 0],
    [5.5, 0],
    [2.75, 4.4],
  ],
  [
    [3.5, 4.4],
    [3.5, 5.05],
  ],
  [
    [4.5, 4.4],
    [4.5, 5.05],
  ],
];
const STRIPES = [
  [
    [1.25, 0],
    [3.375, 3.4],
  ],
  [
    [6.75, 0],
    [4, 4.4],
  ],
];

/** The sines of the hours on a clock's face. They are spelt out, since engines differ in theirs. */
const SINES = [0, 0.5, 0.866, 1, 0.866, 0.5, 0, -0.5, -0.866, -1, -0.866, -0.5];

/** A cup for the first places, and otherwise a medal, as large as fits in a room. It shows the place, or a star. */
export function emblem(room: Size, colour: Colour, place?: number): Frame {
  const isCup = place !== undefined && place <= CUP_PLACES;
  const { width, height } = isCup ? { width: CUP[0].length, height: CUP.length } : MEDAL;
  const pitch = Math.min(room.width / (width + 2 * DOT_RADIUS), room.height / (height + 2 * DOT_RADIUS));
  const at = ({ x, y }: Point): Point => ({ x: (x + DOT_RADIUS) * pitch, y: (y + DOT_RADIUS) * pitch });
  const frame = isCup ? drawBoxArt(CUP, pitch, colour) : medal(at, pitch, colour);
  const centre = at(isCup ? CUP_OPENING : MEDAL.centre);
  const size = pitch * (isCup ? 4.4 : Math.min(3.6, 5.6 / String(place).length));
  const sign = place
    ? centredText(String(place), centre, size, true, colour)
    : star(centre, 1.9 * pitch, colour);
  return { ...frame, marks: [...frame.marks, sign] };
}

/** It is drawn in the cup's lines and dots, and is as open to colour in. */
function medal(at: (point: Point) => Point, pitch: number, colour: Colour): Frame {
  const { width, height, centre, radius } = MEDAL;
  const [heavy, light] = [0.09, 0.035].map((share) => Math.max(HAIRLINE, share * pitch));
  const dot = (point: Point): Mark => ({ kind: "disc", ...at(point), radius: DOT_RADIUS * pitch, colour });
  const pointsOf = (line: number[][]): Point[] => line.map(([x, y]) => ({ x, y }));
  const strokes = (points: Point[], weight: number): Mark[] =>
    points
      .slice(1)
      .map((to, index) => ({ kind: "stroke", from: at(points[index]), to: at(to), weight, colour }));
  const ring = (size: number, weight: number): Mark => {
    const [corner, across] = [at({ x: centre.x - size, y: centre.y - size }), 2 * size * pitch];
    return {
      kind: "rectangle",
      ...corner,
      width: across,
      height: across,
      radius: (across - weight) / 2,
      weight,
      colour,
    };
  };
  const rim = SINES.map((sine, hour) => ({
    x: centre.x + (radius - 0.5) * sine,
    y: centre.y + (radius - 0.5) * SINES[(hour + 3) % SINES.length],
  }));
  const marks = [
    ...RIBBON.flatMap((line) => strokes(pointsOf(line), heavy)),
    ...STRIPES.flatMap((line) => strokes(pointsOf(line), light)),
    ...[...pointsOf(RIBBON[0]), ...rim].map(dot),
    ring(radius, heavy),
    ring(radius - 0.95, light),
  ];
  return { width: (width + 2 * DOT_RADIUS) * pitch, height: (height + 2 * DOT_RADIUS) * pitch, marks };
}
