import type { Colour, Disc, Polygon, Rectangle, Stroke } from "../drawing/frame.ts";

// Shapes as PDF content. Written as strings, a frame's content can be kept and placed again at no cost.

/** To a thousandth of a point, which also hides any difference between machines in the last bits. */
export const num = (value: number): number => Math.round(value * 1000) / 1000;

const nums = (...values: number[]): string => values.map(num).join(" ");

/** How far along its tangent a Bézier control point lies, to make a quarter circle. */
const KAPPA = 0.5523;

/** Sets the colour of fills and text, or of strokes. Black is grey, so that printers use black ink alone. */
export function ink(colour: Colour, use: "fill" | "stroke"): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
  const operator = channels.some(Boolean) ? `${nums(...channels)} rg` : "0 g";
  return use === "fill" ? operator : operator.toUpperCase();
}

export const moved = (content: string, x: number, y: number): string =>
  x === 0 && y === 0 ? content : `q 1 0 0 1 ${num(x)} ${num(y)} cm\n${content}Q\n`;

export function paintShape(mark: Stroke | Disc | Rectangle | Polygon): string {
  switch (mark.kind) {
    case "stroke": {
      const { from, to, dash } = mark;
      const path = `${num(from.x)} ${num(from.y)} m ${num(to.x)} ${num(to.y)} l S`;
      return `${pen(mark)} ${dash ? `[${num(dash)}] 0 d ${path} [] 0 d` : path}\n`;
    }
    case "disc": {
      const { x, y, radius } = mark;
      return `${ink(mark.colour, "fill")} ${circle(x, y, radius)} f\n`;
    }
    case "rectangle":
      return `${pen(mark)} ${roundedPath(mark)} s\n`;
    case "polygon": {
      const path = mark.points.map(({ x, y }, index) => `${nums(x, y)} ${index === 0 ? "m" : "l"}`);
      return `${ink(mark.colour, "fill")} ${path.join(" ")} f\n`;
    }
  }
}

const pen = ({ colour, weight }: Stroke | Rectangle): string => `${ink(colour, "stroke")} ${num(weight)} w`;

/** A quarter turn from one point to another, bent towards the corner between them. */
function bend(x0: number, y0: number, cornerX: number, cornerY: number, x1: number, y1: number): string {
  const toward = (from: number, to: number): number => from + (to - from) * KAPPA;
  return `${nums(toward(x0, cornerX), toward(y0, cornerY), toward(x1, cornerX), toward(y1, cornerY), x1, y1)} c`;
}

function circle(x: number, y: number, radius: number): string {
  const [left, top, right, bottom] = [x - radius, y - radius, x + radius, y + radius];
  return [
    `${nums(x, top)} m`,
    bend(x, top, right, top, right, y),
    bend(right, y, right, bottom, x, bottom),
    bend(x, bottom, left, bottom, left, y),
    bend(left, y, left, top, x, top),
  ].join(" ");
}

function roundedPath({ x, y, width, height, radius: r, weight }: Rectangle): string {
  const [left, top, right, bottom] = [
    x + weight / 2,
    y + weight / 2,
    x + width - weight / 2,
    y + height - weight / 2,
  ];
  return [
    `${nums(left + r, top)} m`,
    `${nums(right - r, top)} l ${bend(right - r, top, right, top, right, top + r)}`,
    `${nums(right, bottom - r)} l ${bend(right, bottom - r, right, bottom, right - r, bottom)}`,
    `${nums(left + r, bottom)} l ${bend(left + r, bottom, left, bottom, left, bottom - r)}`,
    `${nums(left, top + r)} l ${bend(left, top + r, left, top, left + r, top)}`,
  ].join(" ");
}
