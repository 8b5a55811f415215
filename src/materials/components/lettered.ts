import type { Frame } from "../../typeset/frame/frame.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import { inline, overlay } from "../../typeset/layout/blocks.ts";
import { label } from "../../typeset/layout/text.ts";

/** One picture of several, with the letter that it is called by. Without a border, their grids would read as one. */
export function lettered(picture: Frame, letter: string, style: TextStyle): Frame {
  const padding = style.size / 2;
  const contents = inline([label(letter, { ...style, bold: true }), picture], padding);
  const size = { width: contents.width + 2 * padding, height: contents.height + 2 * padding };
  return overlay(outline(size, padding), contents);
}
