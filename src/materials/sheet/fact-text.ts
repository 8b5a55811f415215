// How a fact or an answer is set in its box. Lengths are in ems, until a size is chosen.

import type { Mark } from "../../typeset/frame/frame.ts";
import { centredText } from "../../typeset/frame/shapes.ts";
import { BLACK, HAIRLINE, type Metrics } from "../../typeset/frame/theme.ts";
import type { Point } from "../../typeset/frame/units.ts";

export const LINE_HEIGHT = 1.2;

/** Text up to this wide stays on one line. */
const ONE_LINE = 6.5;

export interface Lettering {
  readonly width: number;
  readonly lines: number;
  marks(middle: Point, size: number): Mark[];
}

/** Centred lines. A long text wraps into a block that is about as tall as it is wide, with room left below it. */
export function wrapped(metrics: Metrics, text: string, bold = false): Lettering {
  const widthOf = (line: string): number => metrics.widthOf(line, bold);
  let lines = [text];
  for (let limit = ONE_LINE; widthOf(text) > limit; limit++) {
    lines = linesWithin(limit, text, widthOf);
    if (LINE_HEIGHT * (lines.length + 1) <= limit) break;
  }
  return {
    width: Math.max(...lines.map(widthOf)),
    lines: lines.length,
    marks: ({ x, y }, size) =>
      lines.map((line, at) =>
        centredText(line, { x, y: y + (at - (lines.length - 1) / 2) * LINE_HEIGHT * size }, size, bold),
      ),
  };
}

function linesWithin(limit: number, text: string, widthOf: (line: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`) <= limit)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** "3/4 of 12" as schools write it, with the 3 above a bar and the 4 below. */
export function withFraction(metrics: Metrics, text: string): Lettering {
  const [, before, above, below, after] = /^(.*?)\s*(\d+)\/(\d+)\s*(.*)$/.exec(text) ?? [];
  if (above === undefined) return wrapped(metrics, text);
  const widthOf = (part: string): number => metrics.widthOf(part, false);
  const bar = Math.max(widthOf(above), widthOf(below)) + 0.15;
  const [left, right] = [before, after].map((part) => (part ? widthOf(part) + 0.3 : 0));
  const width = left + bar + right;
  return {
    width,
    lines: 2,
    marks({ x, y }, size) {
      const at = (across: number, down = 0): Point => ({
        x: x + (across - width / 2) * size,
        y: y + down * size,
      });
      const weight = Math.max(HAIRLINE, size / 14);
      const texts = [
        centredText(before, at(widthOf(before) / 2), size),
        centredText(above, at(left + bar / 2, -0.56), size),
        centredText(below, at(left + bar / 2, 0.56), size),
        centredText(after, at(width - widthOf(after) / 2), size),
      ];
      return [
        ...texts.filter(({ text }) => text !== ""),
        { kind: "stroke", from: at(left), to: at(left + bar), weight, colour: BLACK },
      ];
    },
  };
}
