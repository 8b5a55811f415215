// Frames as SVG elements. Text and images are left to the caller, so a web page needs no shaping and no encoder.

import { escapeMarkup } from "../../basics/markup.ts";
import type { Frame, Image, Mark, Rectangle, Stroke, Text } from "../../typeset/frame/frame.ts";
import { type Point, round } from "../../typeset/frame/units.ts";
import { darkRuns, moduleSize } from "../barcode.ts";

export type PaintText = (mark: Text) => string;
type PaintImage = (mark: Image) => string;

export const paintFrame = ({ marks }: Frame, paintText: PaintText, paintImage?: PaintImage): string =>
  marks.map((mark) => paintMark(mark, paintText, paintImage)).join("");

export const point = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

function paintMark(mark: Mark, paintText: PaintText, paintImage?: PaintImage): string {
  switch (mark.kind) {
    case "group": {
      const content = linked(
        mark.frame,
        described(mark.frame, paintFrame(mark.frame, paintText, paintImage)),
      );
      const isMoved = content !== "" && (mark.x !== 0 || mark.y !== 0);
      return isMoved ? `<g transform="translate(${point(mark)})">${content}</g>` : content;
    }
    case "stroke": {
      const dashes = mark.dash ? ` stroke-dasharray="${round(mark.dash)}"` : "";
      return `<path d="M${point(mark.from)}L${point(mark.to)}" ${pen(mark)}${dashes}/>`;
    }
    case "rectangle": {
      // A stroke straddles its path, and the outline must lie inside its size.
      const { x, y, width, height, weight, radius } = mark;
      const corner = `x="${round(x + weight / 2)}" y="${round(y + weight / 2)}"`;
      const size = `width="${round(width - weight)}" height="${round(height - weight)}"`;
      return `<rect ${corner} ${size} rx="${round(radius)}" ${pen(mark)}/>`;
    }
    case "disc":
      return `<circle cx="${round(mark.x)}" cy="${round(mark.y)}" r="${round(mark.radius)}" fill="${mark.colour}"/>`;
    case "polygon":
      return `<polygon points="${mark.points.map(point).join(" ")}" fill="${mark.colour}"/>`;
    case "barcode": {
      const runs = darkRuns(mark).map(({ x, y, length }) => `M${x} ${y}h${length}v1h-${length}z`);
      const transform = `translate(${point(mark)}) scale(${moduleSize(mark)})`;
      return `<path d="${runs.join("")}" transform="${transform}" fill="${mark.colour}"/>`;
    }
    case "image":
      return paintImage?.(mark) ?? "";
    case "text":
      return paintText(mark);
  }
}

const described = ({ alt }: Frame, content: string): string =>
  alt ? `<g role="img" aria-label="${escapeMarkup(alt)}">${content}</g>` : content;

const linked = ({ link }: Frame, content: string): string =>
  link ? `<a xlink:href="${escapeMarkup(link)}">${content}</a>` : content;

const pen = ({ colour, weight }: Stroke | Rectangle): string =>
  `fill="none" stroke="${colour}" stroke-width="${round(weight)}"`;

/** Text in the font of the web page around it: for the single letters in a position's boxes. */
export const inPageFont: PaintText = ({ x, y, size, bold, centred, colour, text }) =>
  `<text x="${round(x)}" y="${round(y)}" font-size="${round(size)}" font-weight="${bold ? 700 : 400}"` +
  ` text-anchor="${centred ? "middle" : "start"}" fill="${colour}">${escapeMarkup(text)}</text>`;
