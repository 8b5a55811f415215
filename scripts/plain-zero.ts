// Children are taught a zero with no slash. Atkinson Hyperlegible Next has only a slashed one, and no feature that
// switches it, so the build redraws that one glyph. Its licence allows this, and reserves no name.
import { create, type Font } from "fontkit";

interface Point {
  readonly x: number;
  readonly y: number;
  readonly onCurve: boolean;
}

/** What fontkit reads of a TrueType file, beyond its published types. */
interface TrueType {
  readonly directory: { tables: { glyf: { offset: number } } };
  readonly loca: { offsets: number[] };
  getGlyph(id: number): { _getContours(): Point[][] };
}

/** The same font, with the new glyph in the old one's place, so that nothing else in the file moves. */
export function withPlainZero(file: Buffer): Buffer {
  const font = create(file) as Font & TrueType;
  const { id } = font.glyphForCodePoint(0x30);
  const [outside, ...halves] = (font as TrueType).getGlyph(id)._getContours();
  const glyph = encode([outside, fitted(outside, halves.flat()).reverse()]);
  const [start, end] = [id, id + 1].map(
    (each) => font.directory.tables.glyf.offset + font.loca.offsets[each],
  );
  if (halves.length !== 2 || glyph.length > end - start) throw new Error("The font's zero has changed.");
  const edited = Buffer.from(file).fill(0, start, end);
  glyph.copy(edited, start);
  return edited;
}

function rangeOf(points: readonly Point[], axis: "x" | "y"): [least: number, most: number] {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** The zero's hole is its outline, shrunk to the room of the two holes that the slash leaves. */
function fitted(outline: readonly Point[], room: readonly Point[]): Point[] {
  function along(axis: "x" | "y", point: Point): number {
    const [[from, to], [least, most]] = [rangeOf(outline, axis), rangeOf(room, axis)];
    return Math.round(least + ((point[axis] - from) / (to - from)) * (most - least));
  }
  return outline.map((point) => ({ x: along("x", point), y: along("y", point), onCurve: point.onCurve }));
}

/** A simple glyph of the glyf table, with no hints. A step under 256 takes one byte, and its sign is in the flags. */
function encode(contours: readonly Point[][]): Buffer {
  const points = contours.flat();
  const words = (...values: number[]): number[] =>
    values.flatMap((value) => [(value >> 8) & 255, value & 255]);
  const flags = points.map(({ onCurve }) => Number(onCurve));
  const steps = (["x", "y"] as const).flatMap((axis, shift) =>
    points.flatMap((point, at) => {
      const step = point[axis] - (points[at - 1]?.[axis] ?? 0);
      if (Math.abs(step) > 255) return words(step);
      flags[at] |= (step < 0 ? 0x02 : 0x12) << shift;
      return Math.abs(step);
    }),
  );
  const [[left, right], [bottom, top]] = [rangeOf(points, "x"), rangeOf(points, "y")];
  const ends = contours.map((contour) => points.indexOf(contour[contour.length - 1]));
  return Buffer.from([...words(contours.length, left, bottom, right, top, ...ends, 0), ...flags, ...steps]);
}
