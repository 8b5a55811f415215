import { memo } from "../../basics/memo.ts";
import { channelsOf } from "../../typeset/frame/colour.ts";
import type { Barcode, Colour, Disc, Image, Polygon, Rectangle, Stroke } from "../../typeset/frame/frame.ts";
import { darkRuns, moduleSize } from "../barcode.ts";
import { Syntax } from "./syntax.ts";

/** How far along its tangent a Bézier control point lies, to make a quarter circle. */
const KAPPA = 0.5523;

/**
 * PDF content in the making. Each mark comes with the top left of its frame, as `x` and `y`.
 * It remembers its colours, its pen and its font, and sets each only when it changes.
 */
export class Canvas {
  private fillColour?: Colour;
  private strokeColour?: Colour;
  private weight?: number;
  private font?: string;
  private fontSize?: number;

  constructor(readonly content: Syntax = new Syntax()) {}

  shape(mark: Stroke | Disc | Rectangle | Polygon | Barcode, x: number, y: number): void {
    if (mark.kind === "stroke") this.stroke(mark, x, y);
    else if (mark.kind === "rectangle") this.rectangle(mark, x, y);
    else if (mark.kind === "disc") this.disc(mark, x, y);
    else if (mark.kind === "polygon") this.polygon(mark, x, y);
    else this.barcode(mark, x, y);
  }

  /** An image fills the unit square from the bottom up. The page is upside down, so it is turned back. */
  image(name: string, mark: Image, x: number, y: number): void {
    this.content.add("q ").number(mark.width).add("0 0 ").number(-mark.height);
    this.content.point(x + mark.x, y + mark.y + mark.height).add(`cm/${name} Do Q\n`);
  }

  form(name: string, x: number, y: number): void {
    this.content.add("q 1 0 0 1 ").point(x, y).add("cm/").add(name).add(" Do Q\n");
  }

  /** Puts the pen on a baseline. Letters too are turned back. */
  beginText(colour: Colour, x: number, y: number): void {
    this.withFill(colour).add("BT 1 0 0 -1 ").point(x, y).add("Tm");
  }

  setFont(name: string, size: number): void {
    if (name !== this.font || size !== this.fontSize)
      this.content.add("/").add(name).add(" ").number(size).add("Tf");
    this.font = name;
    this.fontSize = size;
  }

  private stroke(mark: Stroke, x: number, y: number): void {
    const { from, to, dash } = mark;
    const content = this.withPen(mark);
    if (dash) content.add("[").number(dash).add("]0 d ");
    content.point(x + from.x, y + from.y).add("m ");
    content.point(x + to.x, y + to.y).add(dash ? "l S []0 d\n" : "l S\n");
  }

  private rectangle(mark: Rectangle, x: number, y: number): void {
    const { width, height, weight, radius: r } = mark;
    const [left, top] = [x + mark.x + weight / 2, y + mark.y + weight / 2];
    const [right, bottom] = [left + width - weight, top + height - weight];
    const content = this.withPen(mark)
      .point(left + r, top)
      .add("m ");
    const corner = (x0: number, y0: number, cornerX: number, cornerY: number, x1: number, y1: number): void =>
      bend(content.point(x0, y0).add("l "), x0, y0, cornerX, cornerY, x1, y1);
    corner(right - r, top, right, top, right, top + r);
    corner(right, bottom - r, right, bottom, right - r, bottom);
    corner(left + r, bottom, left, bottom, left, bottom - r);
    corner(left, top + r, left, top, left + r, top);
    content.add("s\n");
  }

  private disc(mark: Disc, frameX: number, frameY: number): void {
    const [x, y, r] = [frameX + mark.x, frameY + mark.y, mark.radius];
    const content = this.withFill(mark.colour)
      .point(x, y - r)
      .add("m ");
    bend(content, x, y - r, x + r, y - r, x + r, y);
    bend(content, x + r, y, x + r, y + r, x, y + r);
    bend(content, x, y + r, x - r, y + r, x - r, y);
    bend(content, x - r, y, x - r, y - r, x, y - r);
    content.add("f\n");
  }

  private polygon({ points, colour }: Polygon, x: number, y: number): void {
    const content = this.withFill(colour);
    for (const corner of points)
      content.point(x + corner.x, y + corner.y).add(corner === points[0] ? "m " : "l ");
    content.add("f\n");
  }

  private barcode(mark: Barcode, x: number, y: number): void {
    const size = moduleSize(mark);
    const content = this.withFill(mark.colour).add(`q ${size} 0 0 ${size} `);
    content.point(x + mark.x, y + mark.y).add("cm ");
    for (const run of darkRuns(mark)) content.point(run.x, run.y).number(run.length).add("1 re ");
    content.add("f Q\n");
  }

  private withFill(colour: Colour): Syntax {
    if (colour !== this.fillColour) this.content.add(ink(colour));
    this.fillColour = colour;
    return this.content;
  }

  private withPen({ colour, weight }: Stroke | Rectangle): Syntax {
    if (colour !== this.strokeColour) this.content.add(ink(colour).toUpperCase());
    if (weight !== this.weight) this.content.number(weight).add("w ");
    this.strokeColour = colour;
    this.weight = weight;
    return this.content;
  }
}

/** Black is given as a grey, so that printers use black ink alone. */
const ink = memo((colour: Colour): string => {
  const channels = channelsOf(colour);
  return channels.some(Boolean) ? `${channels.map((channel) => channel.toFixed(4)).join(" ")} rg ` : "0 g ";
});

/** A quarter turn from one point to another, bent towards the corner between them. */
function bend(
  content: Syntax,
  x0: number,
  y0: number,
  cornerX: number,
  cornerY: number,
  x1: number,
  y1: number,
): void {
  content.point(x0 + (cornerX - x0) * KAPPA, y0 + (cornerY - y0) * KAPPA);
  content.point(x1 + (cornerX - x1) * KAPPA, y1 + (cornerY - y1) * KAPPA);
  content.point(x1, y1).add("c ");
}
