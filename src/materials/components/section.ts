// How a section is set on paper.

import type { Grid } from "../../game/grid.ts";
import { gridSize, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { drawScene, pitchForLetters } from "../../typeset/frame/position.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import type { Size } from "../../typeset/frame/units.ts";
import {
  atWidth,
  type Block,
  type Content,
  columns,
  inline,
  overlay,
  row,
  stack,
  tagged,
  together,
  within,
} from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Picture, SectionContent } from "../content/section.ts";
import type { PrintContext } from "./context.ts";

// In ems.
const ROOM_FOR_SIDE_HEADING = 40;
const HEADING_COLUMN = 10.5;
const NARROWEST_TEXT = 12.5;
const TALLEST_ROW = { usual: 13, largePrint: 8 };
const NARROWEST_STEP = 7.5;
const PITCH = 1.7;

/** In points, whatever the size of type. */
const FRAME_PADDING = 6.6;

const MOST_STEPS_BESIDE_HEADING = 4;

/** In characters. A longer caption is hard to read in a narrow column. */
const LONGEST_CAPTION_ABREAST = 110;

/** In pitches. Any closer, and two grids read as one. */
const APART = 1.6;

/** A heading in the margin of what it heads or, in a narrow column or large print, above it. */
export function headed(
  { theme: { em, largePrint } }: PrintContext,
  heading: Block,
  body: readonly Content[],
): Block {
  return (width) =>
    width >= ROOM_FOR_SIDE_HEADING * em && !largePrint
      ? row(
          [atWidth(heading, (HEADING_COLUMN - 0.75) * em), stack(body, 0.6 * em)],
          0.75 * em,
          "baseline",
        )(width)
      : stack([heading, stack(body, 0.4 * em)], 0.25 * em)(width);
}

/** `scale` sizes the pictures and the spacing, which give way before the text does. */
export function section(
  context: PrintContext,
  { heading, paragraphs, pictures, steps }: SectionContent,
  scale: number,
): Block {
  const { theme } = context;
  const gap = 0.6 * theme.em;
  const text = stack(
    paragraphs.map((spans) => paragraph(spans, theme.body)),
    0.3 * theme.em * scale,
  );
  const body: Block = (width) =>
    (pictures.length > 0 && beside(context, text, pictures, scale, width)) ||
    stack(
      [paragraphs.length > 0 && text, pictures.length > 0 && strip(context, pictures, scale)],
      gap,
    )(width);
  const title = paragraph(heading, theme.heading);
  const hasBody = paragraphs.length + pictures.length > 0;
  const inOrder = steps.length > 0 && strip(context, steps, scale);
  // A long strip of steps needs the margin too.
  const whole =
    steps.length > MOST_STEPS_BESIDE_HEADING
      ? stack([headed(context, title, [body]), inOrder], gap)
      : headed(context, title, [hasBody && body, inOrder]);
  // Words stay on the page of the pictures that they speak of. A step has its own beside it.
  return paragraphs.length > 0 && pictures.length + steps.length > 0 ? together(whole) : whole;
}

/** The grid whose size the others in a set may not pass: the narrowest with two boxes across. */
function leadingGrid(pictures: readonly Picture[]): Grid {
  const grids = pictures.map(({ scene }) => scene.position.grid).filter(({ columns }) => columns > 2);
  return grids.reduce((least, grid) => (grid.columns <= least.columns ? grid : least));
}

/** However tight the page, the letters in boxes keep the size of the smallest type. */
const legible = ({ theme }: PrintContext, pitch: number): number =>
  Math.max(pitch, pitchForLetters(theme.small.floor));

/** A picture as large as its room. A grid smaller than the room's keeps to its pitch. */
function figure({ theme }: PrintContext, { scene, alt, framed }: Picture, pitch: number, room: Size): Frame {
  const { em } = theme;
  const drawn = drawScene(scene, Math.min(pitch, pitchToFit(scene.position.grid, room)), theme);
  // A flat grid still takes its room's height, so that captions line up.
  const height = Math.max(drawn.height, room.height);
  const padding = 2 * FRAME_PADDING;
  const placed = framed
    ? overlay(outline({ width: room.width + padding, height: height + padding }, em / 2), drawn)
    : within(drawn, { width: drawn.width, height: height + 0.4 * em }, 0, 0.5);
  return tagged("Figure", placed, alt);
}

/** Text with its pictures beside it, at the largest pitch that leaves it room, if any does. */
function beside(
  context: PrintContext,
  text: Block,
  pictures: readonly Picture[],
  scale: number,
  width: number,
): Frame | undefined {
  const { em, small, largePrint } = context.theme;
  const grid = leadingGrid(pictures);
  const captioned = (pitch: number): Frame => {
    const room = gridSize(grid, pitch);
    const apart = room.width + (pictures[0].framed ? 2 * FRAME_PADDING + em / 2 : APART * pitch - em / 2);
    const narrowest = Math.max(apart, (pictures.length === 1 ? 11 : 6) * small.size);
    const frames = pictures.map((picture) => {
      const drawn = figure(context, picture, pitch, room);
      const caption = paragraph(picture.caption, { ...small, align: "centre" });
      return stack([drawn, caption], 0.1 * em, 0.5)(Math.max(drawn.width, narrowest));
    });
    return inline(frames, em / 2);
  };
  const pitches = [1, 0.9, 0.8].map((share) => legible(context, PITCH * em * scale * share));
  const fitting = pitches.map(captioned).find((frame) => width - frame.width >= NARROWEST_TEXT * em);
  const abreast = fitting && row([text, fitting], em / 2)(width);
  // A row cannot be cut at the foot of a page, so a tall one is stacked instead.
  return abreast && abreast.height <= em * TALLEST_ROW[largePrint ? "largePrint" : "usual"]
    ? abreast
    : undefined;
}

const captionStyle = ({ theme }: PrintContext, steps: readonly Picture[]): TextStyle =>
  steps.length > 3 ? theme.small : theme.body;

/** How many steps stand side by side: all, or half of a long strip, or else each has a row of its own. */
function countAbreast(context: PrintContext, steps: readonly Picture[], width: number): number {
  const { em, largePrint } = context.theme;
  const isWordy = ({ caption }: Picture): boolean =>
    // Large print keeps to one column, unless the captions are bare labels with no bold opening.
    (largePrint && caption.length > 1) ||
    caption.map(({ text }) => text).join("").length > LONGEST_CAPTION_ABREAST;
  if (steps.some(isWordy)) return 1;
  const counts =
    steps.length > MOST_STEPS_BESIDE_HEADING ? [steps.length, Math.ceil(steps.length / 2)] : [steps.length];
  const narrowest = NARROWEST_STEP * captionStyle(context, steps).size;
  return counts.find((count) => (width + em) / count - em >= narrowest) ?? 1;
}

/** Steps side by side with their words below; or, where that is too tight, one a row with its words beside it. */
function strip(context: PrintContext, steps: readonly Picture[], scale: number): Block {
  const { em } = context.theme;
  const captions = steps.map((step) => paragraph(step.caption, captionStyle(context, steps)));
  const grid = leadingGrid(steps);
  const figuresAt = (pitch: number): Frame[] =>
    steps.map((step) => figure(context, step, pitch, gridSize(grid, pitch)));

  return (width) => {
    const count = countAbreast(context, steps, width);
    if (count > 1) {
      const widest = (width + em) / count / (grid.columns - 1 + APART);
      const pitch = legible(context, Math.min(1.15 * PITCH * em * scale, widest));
      const cells = figuresAt(pitch).map((frame, index) => stack([frame, captions[index]], 0.25 * em));
      return columns(cells, count, em)(width);
    }
    const narrow = legible(context, Math.min(0.85 * PITCH * em * scale, width / 2 / grid.columns));
    const rows = figuresAt(narrow).map((frame, index) => row([frame, captions[index]], 0.8 * em, 0.5));
    return stack(rows, steps[0].framed ? 0.4 * em : APART * narrow - 0.4 * em)(width);
  };
}
