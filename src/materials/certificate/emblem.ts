import type { Colour, Frame, Mark } from "../../typeset/frame/frame.ts";
import { CAP_HEIGHT } from "../../typeset/frame/theme.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type BoxArt, DOT_RADIUS, drawBoxArt, star } from "../components/box-art.ts";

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

const MEDAL: BoxArt = [
  "###   ###",
  " ### ### ",
  "  #####  ",
  "    *    ",
  "  #####  ",
  " ##ooo## ",
  " #ooooo# ",
  " #ooooo# ",
  " #ooooo# ",
  " ##ooo## ",
  "  #####  ",
];

/** The height of the opening in each, in boxes. */
const OPENING = 5;

/** A cup with the number of a place, or else a medal with a star, as large as fits in a room. */
export function emblem(room: Size, colour: Colour, place?: number): Frame {
  const art = place ? CUP : MEDAL;
  const pitch = Math.min(
    room.width / (art[0].length + 2 * DOT_RADIUS),
    room.height / (art.length + 2 * DOT_RADIUS),
  );
  const frame = drawBoxArt(art, pitch, colour);
  const top = art.findIndex((boxes) => boxes.includes("o"));
  const [x, y, size] = [frame.width / 2, (top + OPENING / 2 + DOT_RADIUS) * pitch, 4.4 * pitch];
  const baseline = y + (CAP_HEIGHT * size) / 2;
  const sign: Mark = place
    ? { kind: "text", x, y: baseline, text: String(place), size, bold: true, colour, centred: true }
    : star({ x, y }, 1.7 * pitch, colour);
  return { ...frame, marks: [...frame.marks, sign] };
}
