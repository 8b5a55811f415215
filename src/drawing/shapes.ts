import type { Size } from "../geometry/units.ts";
import type { Colour, Frame } from "./frame.ts";
import { BLACK, HAIRLINE } from "./theme.ts";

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

/** A triangle that points to the right. */
export function pointer(height: number, colour: Colour): Frame {
  const width = 0.85 * height;
  const points = [
    { x: 0, y: 0 },
    { x: width, y: height / 2 },
    { x: 0, y: height },
  ];
  return { width, height, marks: [{ kind: "polygon", points, colour }] };
}
