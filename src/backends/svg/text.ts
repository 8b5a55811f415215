// Shaped text as outlines.

import { escapeMarkup } from "../../basics/markup.ts";
import type { Text } from "../../typeset/frame/frame.ts";
import { type Point, round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { point } from "./shapes.ts";

/** A glyph's path data and its place, in thousandths of an em, with y upward. */
interface Outline extends Point {
  readonly path: string;
}

export function paintText(mark: Text, fonts: Fonts, draw: (outlines: readonly Outline[]) => string): string {
  const { runs, x } = fonts.place(mark);
  const outlines: Outline[] = [];
  let pen = 0;
  for (const { face, glyphs } of runs) {
    for (const { id, right, up, advance } of glyphs) {
      // A space has none.
      const path = face.outlineOf(id);
      if (path) outlines.push({ path, x: round(pen + right), y: round(up) });
      pen += advance;
    }
  }
  const scale = (mark.size / 1000).toFixed(6);
  const transform = `matrix(${scale} 0 0 -${scale} ${point({ x, y: mark.y })})`;
  return `<g role="img" aria-label="${escapeMarkup(mark.text)}" fill="${mark.colour}" transform="${transform}">${draw(outlines)}</g>`;
}

export const onePath = (outlines: readonly Outline[]): string =>
  `<path d="${outlines.map(({ path, x, y }) => `M${x} ${y}${path}`).join("")}"/>`;

/** Holds each outline on a page once. */
export class SharedOutlines {
  definitions = "";
  private readonly names = new Map<string, string>();

  readonly uses = (outlines: readonly Outline[]): string =>
    outlines
      .map(({ path, x, y }) => `<use xlink:href="#${this.nameOf(path)}" x="${x}"${y ? ` y="${y}"` : ""}/>`)
      .join("");

  private nameOf(path: string): string {
    const name = this.names.get(path) ?? `g${this.names.size}`;
    if (!this.names.has(path)) this.definitions += `<path id="${name}" d="${path}"/>`;
    this.names.set(path, name);
    return name;
  }
}
