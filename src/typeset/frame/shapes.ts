import type { Colour, Disc, Frame, Text } from "./frame.ts";
import { BLACK, CAP_HEIGHT, HAIRLINE } from "./theme.ts";
import type { Point, Size } from "./units.ts";

export const blank = (width: number, height: number): Frame => ({ width, height, marks: [] });

/** A line across, at the foot of a space `height` tall: a divider, or a line to write on. */
export function rule(width: number, height = HAIRLINE, weight = HAIRLINE, colour: Colour = BLACK): Frame {
  const y = height - weight / 2;
  return {
    width,
    height,
    marks: [{ kind: "stroke", from: { x: 0, y }, to: { x: width, y }, weight, colour }],
  };
}

/** A box with round corners. */
export function outline(
  { width, height }: Size,
  radius: number,
  weight = HAIRLINE,
  colour: Colour = BLACK,
): Frame {
  return { width, height, marks: [{ kind: "rectangle", x: 0, y: 0, width, height, radius, weight, colour }] };
}

/** A line between two dots, as in the game. It closes every page's heading. */
export function dottedRule(width: number, radius: number, colour: Colour): Frame {
  const [from, to] = [radius, width - radius].map((x) => ({ x, y: radius }));
  const ends = [from, to].map((end): Disc => ({ kind: "disc", ...end, radius, colour }));
  return { width, height: 2 * radius, marks: [{ kind: "stroke", from, to, weight: 1.5, colour }, ...ends] };
}

/** A triangle that points to the left. */
export function pointer(height: number, colour: Colour): Frame {
  const width = 0.85 * height;
  const points = [
    { x: width, y: 0 },
    { x: 0, y: height / 2 },
    { x: width, y: height },
  ];
  return { width, height, marks: [{ kind: "polygon", points, colour }] };
}

/** Capitals or digits, with their middle at a point. */
export function centredText(text: string, { x, y }: Point, size: number, bold = false, colour = BLACK): Text {
  return { kind: "text", x, y: y + (size * CAP_HEIGHT) / 2, text, size, bold, colour, centred: true };
}
